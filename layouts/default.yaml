# Every layout starts from this one, and changes only the fields that it names.
# Lengths are millimetres unless they carry a unit: mm, cm, in or pt.
description: Colour, light on ink, for any home printer.

sheet:
  margin: 5mm # the rim of the paper that a printer cannot reach
  bleed: 2mm # how far a card's colour runs on past its cut
  gutter: 4mm # between two cards; never less than their two bleeds
  crop_marks: yes
  card_per_page: no # for a print shop: each face on a page of its own size

cards:
  word: 60 x 38mm # also the covers
  token: 26 x 26mm
  duet_key: 90 x 58mm # also its rules card
  classic_key: 80 x 80mm # also its rules card
  duet_game_key: 184 x 118mm
  classic_game_key: 122 x 122mm
  thickness: 0.3mm # of one layer of your card stock; it sets the depth of the tuck box

text:
  regular: "" # a font file or an installed family; empty for Fira Sans Condensed
  bold: ""
  scale: 1 # words grow by this factor, as far as their cards allow
  smallest: 6pt # a word that has to shrink below this gets a warning
  inverted: yes # print each word again for the far side of the table

colours:
  ink: "#1d2330"
  muted: "#5b6373"
  line: "#c4b89f"
  card: "#ffffff"
  band: "#f7efdf"
  agent: { fill: "#cfebd6", accent: "#1f8a4c", text: "#1d2330" }
  red: { fill: "#f8d5d0", accent: "#c8372d", text: "#1d2330" }
  blue: { fill: "#d3e3f7", accent: "#1f62b0", text: "#1d2330" }
  bystander: { fill: "#f7efdf", accent: "#a8895a", text: "#1d2330" }
  assassin: { fill: "#1d2330", accent: "#ffffff", text: "#ffffff" }

# SVG path data on a 24 x 24 grid, filled even-odd.
symbols:
  agent: >-
    M7 7.3L8 2.7Q8.3 1.5 9.5 1.8Q12 2.8 14.5 1.8Q15.7 1.5 16 2.7L17 7.3Q12 8.5 7 7.3Z
    M2.2 7.9Q12 10.7 21.8 7.9Q21.9 9.5 19.7 10.2Q12 12.4 4.3 10.2Q2.1 9.5 2.2 7.9Z
    M6.3 12.2H17.7V13Q17.5 15.8 15 15.8Q12.9 15.8 12.6 13.6H11.4Q11.1 15.8 9 15.8Q6.5 15.8 6.3 13Z
    M3.2 15.6L11.5 19L10.2 22.5H3.8L5.8 19.6Z M20.8 15.6L12.5 19L13.8 22.5H20.2L18.2 19.6Z
  red: >-
    M12 1L23 12L12 23L1 12Z M12 6.2L17.8 12L12 17.8L6.2 12Z M12 8.4L15.6 12L12 15.6L8.4 12Z
  blue: >-
    M12 2A10 10 0 0 1 12 22A10 10 0 0 1 12 2Z
    M12 4.8L13.8 9.7L19 9.9L14.9 13.1L16.3 18.1L12 15.2L7.7 18.1L9.1 13.1L5 9.9L10.2 9.7Z
  bystander: >-
    M12 3.5A4.3 4.3 0 0 1 12 12.1A4.3 4.3 0 0 1 12 3.5Z M12 4.9A2.9 2.9 0 0 1 12 10.7A2.9 2.9 0 0 1 12 4.9Z
    M4.5 21Q4.5 13.6 12 13.6Q19.5 13.6 19.5 21Z M6 19.6H18Q17.3 15 12 15Q6.7 15 6 19.6Z
  assassin: >-
    M12 2C6.6 2 3 5.6 3 10.6C3 13.6 4.3 15.8 6.6 17V20.8Q6.6 22 7.8 22H9.3V19.2H10.5V22H13.5V19.2H14.7V22
    H16.2Q17.4 22 17.4 20.8V17C19.7 15.8 21 13.6 21 10.6C21 5.6 17.4 2 12 2Z
    M5.9 9.2L10.6 10.8Q10.4 13.7 8.2 13.7Q5.4 13.5 5.9 9.2Z M18.1 9.2L13.4 10.8Q13.6 13.7 15.8 13.7Q18.6 13.5 18.1 9.2Z
    M12 13.8L13.4 16.6H10.6Z
  tick: M2.5 13L5.3 10.2L9.5 14.4L18.7 4.6L21.5 7.3L9.6 20Z

images:
  logo: "" # a picture, in place of the emblem on boards, keys, books and the box
  back: "" # a picture that covers the back of a card, in place of the pattern

# Every printed phrase. Words in {braces} are filled in.
phrases:
  duet: Duet
  classic: Classic
  duet_motto: Find 15 agents together
  classic_motto: Red against blue
  deck: Word cards
  game: Game {number}
  key: Secret key
  side_a: A
  side_b: B
  side: Side {side}
  player: Player {side}
  spymasters: Spymasters
  guessers: Guessers
  agent: Agent
  red: Red agent
  blue: Blue agent
  bystander: Bystander
  assassin: Assassin
  agents: Agents
  reds: Red agents
  blues: Blue agents
  bystanders: Bystanders
  assassins: Assassins
  red_starts: Red starts
  blue_starts: Blue starts
  double_agent: Double agent
  timer: Timer
  timer_hint: Cross off one for each turn; use 10 and 11 for an easier game.
  marks_hint: Tick A or B where that player's clue met a bystander.
  scan_table: Scan to referee this game
  scan_key: Scan to check this key
  needs_serve: Works while cardgen serve runs
  clue: Clue
  clue_number: "No."
  clue_giver: From
  guesses: Guesses
  book: A book of games
  book_hint: Keep your pages to yourself. Call out words or their numbers, and mark each guess in pencil.
  overlap: How the two keys overlap
  overlap_hint: Each figure counts the words with that role for A and that role for B. The shaded ones are the 15 agents.
  how_to_play: How to play
  # The rules cards of a box, which has covers and tokens. If you reword these two, your words also
  # stand in for the pencil and short rules below, unless you reword those as well.
  duet_rules: |
    You are partners, looking for 15 agents. Your side of the key shows 9 of them. Keep it hidden.
    Put out 9 timer tokens, or up to 11 for a gentler game. Either of you starts; then take turns.
    Give a clue: one word and a number. It must be about meaning, and not a form or part of any word still showing.
    Your partner guesses at least once, and only your side decides. Agent: cover it; they may go on or stop. Bystander: mark it for your side; the turn is over. Assassin: you both lose.
    Every turn costs one token. A clue that breaks the rules costs one more.
    Once all the agents on your side are found, your partner gives every clue.
    Out of tokens? Sudden death: guess with no more clues. Anything but an agent loses.
    Find all 15 agents and you both win.
  classic_rules: |
    Form a red and a blue team. Each picks a spymaster, and only those two see the key. Its edges show who starts.
    The spymaster gives a clue: one word and a number. It must be about meaning, and not a form or part of any word still showing.
    The team guesses at least once, and at most the number plus one. After 0 or “unlimited” there is no limit.
    Cover each guess. Your own agent: go on or stop. A bystander or the other team's agent: the turn is over. The assassin: your team loses.
    A clue that breaks the rules ends the turn, and the other spymaster may cover one of their own agents.
    The first team to have all its agents covered wins.
  # A book's first page, and --rules-page.
  duet_pencil_rules: |
    You are partners, looking for 15 agents. Your side of the key shows 9 of them, and 3 assassins. Keep it hidden.
    Either of you gives the first clue; then take turns. A clue is one word, and how many of your agents it fits, from 0 to 9.
    A clue must be about meaning. It may not be a word that is still in play, or a form or part of one: for “rainbow”, “weather” is allowed and “rain” is not.
    Your partner guesses at least once. Only your side says what the word is, whatever theirs shows.
    Agent: cross the word out. Your partner may stop, or guess again, even past your number.
    Bystander: mark the word with your letter, A or B, and the turn is over. It may still be an agent on the other side. With both letters, it is out of play.
    Assassin: you both lose.
    After every turn, cross off a circle of the timer. You have 9, or up to 11 for a gentler game. A clue that breaks the rules costs one more.
    Once all the agents on your side are found, say so. Your partner then gives every clue.
    When the timer runs out, there are no more clues. Either of you may guess, in any order, and the other's side decides. Anything but an agent loses.
    Find all 15 and you both win. Score 3 for each circle left after the winning turn, and 1 for each earlier turn with no bystander. Take 1 off if you won after the timer ran out.
  classic_pencil_rules: |
    Form a red and a blue team. Each picks a spymaster, and only those two see the key.
    The key says who starts. That team has 9 agents to find, and the other 8. Then the teams take turns.
    The spymaster gives a clue: one word, and how many of the team's agents it fits, from 0 to 9 or “unlimited”.
    A clue must be about meaning. It may not be a word that is still in play, or a form or part of one: for “rainbow”, “weather” is allowed and “rain” is not.
    The team guesses at least once, and at most the number plus one. After 0 or “unlimited” there is no limit.
    The spymaster says what each guess is. Cross the word out, and write R on a red agent and B on a blue one.
    Your own agent: go on or stop. A bystander or the other team's agent: the turn is over. The assassin: your team loses.
    A clue that breaks the rules ends the turn, and the other spymaster may cross out one of their own agents.
    A team wins as soon as all its agents are crossed out, even by the other team's guess.
    Two or three players can be one team, which starts. In place of each enemy turn, the spymaster crosses out an enemy agent. Find all of yours before all 8 are gone.
  # Along the foot of a board, after fold_unseen or cut_unseen if its Duet key is folded.
  duet_short_rules: |
    Stand the key between you. You are partners, and each side shows 9 of your 15 agents. Either of you starts.
    Take turns to give a clue: one word that is not on the board, and how many of your agents it fits.
    Your partner guesses at least once. The clue giver's side of the key decides.
    Agent: cross the word out. Guess again, even past the number, or stop.
    Bystander: tick the clue giver's letter, and the turn ends. The word stays in play for the other side. Assassin: you both lose.
    Cross off a timer circle each turn. After 9, either may guess, with no more clues, and one miss loses.
    Say when your side's agents are all found: your partner then gives every clue. Find all 15 to win.
  classic_short_rules: |
    Form a red and a blue team, each with a spymaster. Only those two see the key, so let one of them set it up.
    The key says who starts. That team has 9 agents, and the other 8. Take turns.
    Your spymaster gives a clue: one word that is not on the board, and how many of your agents it fits.
    Guess one word at a time: at least one, and at most that number plus one.
    Your own agent: cross the word out, tick a ring for your team, and go on or stop.
    A bystander or their agent: cross it out, and the turn ends. They tick a ring for their agent.
    The assassin: your team loses.
    The first team to have all its agents crossed out wins.
  fold_unseen: "Keep the key sheet face down, and fold it short edge to short edge. The side that comes up is yours: sit at its letter."
  cut_unseen: "Cover one side of the key while you cut it out and fold it. The side that you saw is yours: sit at its letter."
  stand: Key stand
  stand_hint: Fold every dashed line away from you. Glue both tabs to the base, with the two low walls face to face. Stand the key between them.
  glue: Glue
  box_contents: "Cards: {count}"
  boards: Boards
  keys: Keys
  covers: Covers
  tokens: Timer tokens
  tuck_box: Tuck box
  sheet: sheet {number} of {count}
  sheet_back: back of sheet {number}
  seed: seed {seed}
  ruler: 5 cm
  print_one_sided: Print at 100%, one-sided.
  print_long_edge: Print at 100%, two-sided, flipped on the long edge.
  print_short_edge: Print at 100%, two-sided, flipped on the short edge.
  turn_long_edge: Print at 100%, one-sided. Turn the sheet over on its long edge, and print its back.
  turn_short_edge: Print at 100%, one-sided. Turn the sheet over on its short edge, and print its back.
  finish_cut: Cut at the marks.
  finish_tent: Fold on the dashed line, print outside, and stand it up. Trimming at the marks is optional.
  finish_fold: Fold between the dashed marks, glue, then cut at the solid marks.
  finish_outline: Cut round the outline, fold on the dashed lines, and glue the tab.
  finish_booklet: Fold the sheets in half together.
  codes_lead_to: The QR codes open {url}
  codes_are_bare: The QR codes hold a bare code. Paste it into any cardgen verifier, or run cardgen check.
  calibration: Printer calibration
  calibration_steps: |
    Measure the two bars. If they are not 10 cm and 4 in long, set the scale to 100% (“Actual size”) and print again.
    Hold this sheet up to a light, with this side towards you. The triangle on the back must fill the outline at the top. If it is at the bottom, flip on the other edge.
    The cross on the back shows through. Read where its upright line meets the X scale, and where its level line meets the Y scale. Each tick is 1 mm.
    Give both numbers to cardgen, as --drift X,Y or as a line “drift: X,Y” in cardgen.yaml. Print this sheet again, and the cross lands on 0.
  calibration_corrected: This sheet is already corrected by {drift}. Add what you read to that.
  calibration_back: Read this sheet from the other side.
  calibration_metric: 10 cm
  calibration_inches: 4 in
