title: Proben
language: de
words:
- Bär
- '#hash'
- '007'
- =1+1
