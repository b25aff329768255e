# What build_things.py needs beside CLDR. Model-written.

# The languages, each with the title of its list.
titles:
  af: Alledaagse dinge
  ar: أشياء من حولنا
  az: Gündəlik əşyalar
  be: Рэчы вакол нас
  bg: Неща около нас
  bn: রোজকার জিনিস
  bs: Svakodnevne stvari
  ca: Coses de cada dia
  cs: Věci kolem nás
  cy: Pethau bob dydd
  da: Hverdagsting
  de: Alltagsdinge
  el: Καθημερινά πράγματα
  en: Everyday things
  es: Cosas de cada día
  et: Igapäevased asjad
  eu: Eguneroko gauzak
  fa: چیزهای روزمره
  fi: Arjen asioita
  fr: Choses de tous les jours
  ga: Rudaí laethúla
  gl: Cousas de cada día
  gu: રોજિંદી વસ્તુઓ
  he: דברים מסביבנו
  hi: रोज़ की चीज़ें
  hr: Svakodnevne stvari
  hu: Hétköznapi dolgok
  hy: Առօրյա իրեր
  id: Benda sehari-hari
  is: Hversdagslegir hlutir
  it: Cose di ogni giorno
  ja: 身近なもの
  ka: ყოველდღიური საგნები
  kk: Күнделікті заттар
  kn: ದಿನನಿತ್ಯದ ವಸ್ತುಗಳು
  ko: 주변의 사물
  ky: Күнүмдүк буюмдар
  lt: Kasdieniai daiktai
  lv: Ikdienas lietas
  mk: Секојдневни нешта
  ml: നിത്യവസ്തുക്കൾ
  mr: रोजच्या वस्तू
  ne: दैनिक वस्तुहरू
  nl: Alledaagse dingen
  "no": Hverdagsting
  pa: ਰੋਜ਼ਾਨਾ ਦੀਆਂ ਚੀਜ਼ਾਂ
  pl: Rzeczy wokół nas
  pt: Coisas do dia a dia
  ro: Lucruri de zi cu zi
  ru: Вещи вокруг нас
  sk: Veci okolo nás
  sl: Vsakdanje stvari
  sq: Gjëra të përditshme
  sr: Свакодневне ствари
  sr-Latn: Svakodnevne stvari
  sv: Vardagssaker
  sw: Vitu vya kila siku
  ta: அன்றாடப் பொருட்கள்
  te: రోజువారీ వస్తువులు
  th: สิ่งรอบตัว
  tk: Gündelik zatlar
  tr: Günlük şeyler
  uk: Речі навколо нас
  ur: روزمرہ کی چیزیں
  uz: Kundalik narsalar
  vi: Đồ vật quanh ta
  zh: 身边的事物
  zh-Hant: 身邊的事物

# Where CLDR's English name describes the drawing, the plain word in it or among its keywords.
# Animals' faces need no entry.
plain:
  🐳: whale
  🐣: chick
  🍎: apple
  🌽: corn
  🍞: bread
  🧀: cheese
  🥩: meat
  🍚: rice
  🍝: spaghetti
  🎂: cake
  🍫: chocolate
  🍯: honey
  🥛: milk
  🧊: ice
  🛋️: couch
  🔒: lock
  💡: bulb
  🔌: plug
  🖼️: painting
  🪭: fan
  🛒: cart
  🛩️: plane
  🌲: tree
  🌴: palm
  🍀: clover
  🪺: nest
  🐚: shell
  🌙: moon
  🪐: planet
  🌧️: rain
  🌬️: wind
  🌊: wave
  🏔️: mountain
  🏝️: island
  🏖️: beach
  🌉: bridge
  👞: shoe
  👡: sandal
  👢: boot
  👒: hat
  🧢: cap
  ⛑️: helmet
  🏅: medal
  🎵: note
  📖: book
  📏: ruler
  🗺️: map
  🖥️: computer
  🖱️: mouse
  🛝: slide
  ⚖️: scale
  🧩: puzzle
  🎁: gift
  🤖: robot
  🤡: clown
  🦄: unicorn
  ❤️: heart
  ✋: hand
  💪: biceps
  🧔: beard

# The same, where other languages' names hold no such word, or only a part of it.
only in English:
  ☕: coffee
  🗑️: wastebasket
  📫: mailbox
  🩹: bandage
  🌍: earth
  ⚡: lightning
  🎪: circus
  👟: sneaker
  💎: gem
  🎹: piano
  🔊: speaker
  🎭: theater
  🖌️: paintbrush
  ⌛: hourglass
  ♟️: pawn
  🪄: wand
  🎨: palette
  👵: grandma
  👴: grandpa
  🐑: sheep
  🐝: bee
  🐞: ladybug
  🦕: dinosaur
  🚗: car
  💿: CD
  🔍: magnifying glass
  🎧: headphones
  🚦: traffic light
  🍳: fried egg
  🥖: baguette
  🥝: kiwi
  🧙: wizard
  🪚: saw
  🍗: drumstick
  🎲: dice
  🥗: salad
  🚚: truck
  🦽: wheelchair
  ⛄: snowman
  🎟️: ticket
  📁: folder

# Things that make good words, whether or not a picture set has them.
more things: >
  🐀 🐂 🐃 🐏 🐔 🦠 🍵 🧆 🫚 🔪 🪓 🏹 🗡️ 💉 💊 🩼 🪒 🕌 ⛪ 🌫️
  🌀 🌇 🕳️ 💀 🥷 🧟 🫁 🧾 🔗 🪧 🪤 🛗 ⚗️ 💥 🤡 🧜 🫒 🦡
