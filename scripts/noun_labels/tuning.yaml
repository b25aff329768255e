# Model-written texts, on which the rules for nouns were tuned. The labels are a model's too.
es:
  - text: >-
      Los volcanes se forman cuando el magma sube desde el interior de la Tierra y rompe la corteza.
      La presión aumenta poco a poco, los gases empujan las rocas y la montaña tiembla. Cuando el
      volcán entra en erupción, expulsa lava, cenizas y piedras ardientes. La lava baja por las
      laderas, quema los bosques y cubre los campos. Los científicos estudian los temblores, miden
      la temperatura del cráter y avisan a los vecinos. Muchas familias viven cerca porque el suelo
      volcánico es muy fértil y produce uvas dulces, plátanos y flores. Si suena la alarma, los
      vecinos cierran sus casas, recogen a los animales y huyen por la carretera. Después de la
      erupción, la lava se enfría lentamente y forma rocas negras. Con los años crecen plantas
      nuevas, vuelven los pájaros y el agua de la lluvia llena el cráter hasta formar un lago
      profundo.
    nouns: >-
      alarma animal bosque bosques campo campos carretera casa científico científicos corteza cráter
      erupción familia familias flores gas interior ladera laderas lava magma montaña piedras
      presión roca rocas suelo temblor temblores temperatura Tierra vecino vecinos volcán
    others: >-
      avisan forma fértil produce
  - text: >-
      Ayer mi abuela preparó una tortilla. Primero peló las patatas, cortó una cebolla grande y
      calentó aceite en la sartén. Yo quería ayudar, así que batí los huevos con un tenedor y añadí
      sal. Mi hermana pequeña miraba desde la puerta y cantaba. La abuela la llamó y le pidió que
      pusiera la mesa. Ella colocó los platos, los vasos y las servilletas blancas. Mientras las
      patatas se freían, el gato saltó a la ventana y tiró una maceta. Mi padre llegó cansado del
      trabajo, se quitó las gafas y lavó los tomates para preparar una ensalada. Comimos juntos en
      la cocina, hablamos del colegio y reímos mucho. La niña comió dos trozos y pidió helado. Luego
      mi padre lavó los platos y la abuela se durmió en el viejo sillón.
    nouns: >-
      abuela cebolla cocina colegio ensalada gafas gato hermana huevo huevos maceta mesa niña padre
      patata patatas plato platos puerta sartén servilleta servilletas tenedor tomate tortilla
      trabajo trozo vaso ventana
    others: >-
      calentó cansado cantaba colocó comió freían lavó pidió preparó pusiera quería
fr:
  - text: >-
      Les volcans se forment quand le magma monte des profondeurs de la Terre et perce la croûte. La
      pression augmente, les gaz poussent les roches et la montagne tremble. Quand un volcan entre
      en éruption, il crache de la lave, des cendres et des pierres brûlantes. La lave descend les
      pentes, brûle les forêts et recouvre les champs. Les scientifiques étudient les secousses,
      mesurent la température du cratère et préviennent les habitants. Beaucoup de familles vivent à
      côté, car le sol volcanique est très fertile et donne de beaux fruits. Si la sirène sonne, les
      habitants ferment leurs maisons, rassemblent les animaux et fuient par la route. Après
      l'éruption, la lave refroidit lentement et forme des roches noires. En été, de petites plantes
      poussent, les oiseaux reviennent et l'eau de pluie remplit le cratère pour former un lac
      profond.
    nouns: >-
      animal cendre cendres champ champs cratère croûte forêt forêts gaz habitant habitants lave
      magma maison montagne pente pentes pierre pierres pression profondeur profondeurs roche roches
      scientifique scientifiques secousse secousses sirène sol température Terre volcan éruption
    others: >-
      brûle crache forme forment poussent recouvre
  - text: >-
      Hier, ma grand-mère a préparé une tarte. Elle a épluché les pommes, mélangé la farine avec le
      beurre et allumé le four. Je voulais l'aider, alors j'ai cassé les œufs et ajouté du sucre. Ma
      petite sœur regardait depuis la porte et chantait. Ma grand-mère l'appelle et lui demande de
      mettre la table. Elle pose les assiettes, les verres et les serviettes blanches. Pendant que
      la tarte cuisait, le chat a sauté sur la fenêtre et renversé un vieux pot. Mon père est rentré
      fatigué du travail, a enlevé ses lunettes et lavé les tomates pour préparer une salade. Nous
      avons mangé ensemble dans la cuisine et parlé de l'école. Ma sœur a mangé deux parts et
      demandé une glace. Ensuite mon père a lavé les assiettes et le chat s'est endormi dans le
      grand fauteuil.
    nouns: >-
      assiette assiettes beurre chat cuisine farine fenêtre four grand-mère lunettes mère part pomme
      pommes porte pot père salade serviette serviettes sucre sœur table tarte tomate travail verre
      verres école œuf
    others: >-
      ajouté allumé appelle chantait demande grand lavé mangé mettre petite préparé voulais épluché
de:
  - text: >-
      Vulkane entstehen, wenn Magma aus dem Inneren der Erde aufsteigt und die Kruste durchbricht.
      Langsam steigt der Druck, Gase schieben das Gestein nach oben und der Berg bebt. Bricht ein
      Vulkan aus, spuckt er Lava, Asche und glühende Steine. Die Lava fließt die Hänge hinab,
      verbrennt Wälder und bedeckt Felder. Forscher untersuchen die Beben, messen die Temperatur im
      Krater und warnen die Bewohner. Viele Familien leben in der Nähe, denn der vulkanische Boden
      ist fruchtbar. Heult die Sirene, schließen die Bewohner ihre Häuser, sammeln die Tiere und
      fliehen über die Straße. Danach kühlt die Lava langsam ab und bildet schwarze Steine. Später
      wachsen Pflanzen, Vögel kehren zurück und Regen füllt den Krater. Schließlich bildet sich ein
      tiefer See. Forscher sammeln dort Daten.
    nouns: >-
      Asche Beben Berg Bewohner Boden Daten Druck Erde Familie Familien Feld Forscher Gas Gestein
      Hang Haus Hänge Häuser Innere Inneren Krater Kruste Lava Magma Nähe Regen Sirene Stein Steine
      Straße Temperatur Tiere Vulkan Wald
    others: >-
      bildet langsam sammeln
  - text: >-
      Gestern backte meine Oma einen Kuchen. Zuerst schälte sie die Äpfel, mischte Mehl mit Butter
      und heizte den Ofen. Ich wollte helfen, schlug die Eier auf und holte Zucker. Meine Schwester
      stand an der Tür und sang. Oma rief: „Deck bitte den Tisch!“ Vorsichtig stellte sie Teller,
      Gläser und weiße Servietten hin. Plötzlich sprang die Katze ans Fenster und warf einen alten
      Topf um. Müde kam mein Vater von der Arbeit, nahm die Brille ab und wusch Tomaten für den
      Salat. Wir aßen in der Küche, redeten über die Schule und lachten. Meine Schwester aß zwei
      Stücke Kuchen und wollte Eis. Schließlich wusch Vater die Teller, und die Katze schlief im
      Sessel. Plötzlich schlief auch Oma.
    nouns: >-
      Apfel Arbeit Brille Butter Eier Eis Fenster Glas Katze Kuchen Küche Mehl Ofen Oma Salat Schule
      Schwester Serviette Sessel Stück Stücke Teller Tisch Tomate Topf Tür Vater Zucker Äpfel
    others: >-
      Gestern heizte Plötzlich schlief schälte wusch
it:
  - text: >-
      I vulcani si formano quando il magma sale dall'interno della Terra e rompe la crosta. La
      pressione aumenta, i gas spingono le rocce e la montagna trema. Quando un vulcano entra in
      eruzione, lancia lava, cenere e pietre ardenti. La lava scende lungo i pendii, brucia i boschi
      e copre i campi. Gli scienziati studiano le scosse, misurano la temperatura del cratere e
      avvisano gli abitanti. Molte famiglie vivono vicino perché il terreno vulcanico è molto
      fertile e produce uva dolce, limoni e fiori. Se suona la sirena, gli abitanti chiudono le
      case, raccolgono gli animali e fuggono per la strada. Dopo l'eruzione la lava si raffredda
      lentamente e forma rocce nere. Con gli anni crescono piccole piante, tornano gli uccelli e
      l'acqua della pioggia riempie il cratere fino a formare un lago profondo.
    nouns: >-
      abitante abitanti animale animali boschi bosco campo casa cratere crosta eruzione famiglia gas
      interno lava magma montagna pendii pendio pietre pressione rocce roccia scienziati scienziato
      scossa scosse sirena strada temperatura Terra terreno vulcani vulcano
    others: >-
      avvisano fertile forma produce
  - text: >-
      Ieri mia nonna ha preparato una frittata. Ha sbucciato le patate, tagliato una grossa cipolla
      e scaldato l'olio nella padella. Io volevo aiutare, così ho sbattuto le uova con una forchetta
      e aggiunto il sale. La mia sorellina guardava dalla porta e cantava. La nonna la chiama e le
      chiede di apparecchiare la tavola. Lei mette i piatti, i bicchieri e i tovaglioli bianchi.
      Mentre le patate friggevano, il gatto è saltato sulla finestra e ha rovesciato un vecchio
      vaso. Mio padre è tornato stanco dal lavoro, si è tolto gli occhiali e ha lavato i pomodori
      per preparare un'insalata. Abbiamo mangiato in cucina e parlato della scuola. La bambina ha
      mangiato due fette e ha chiesto un gelato. Poi mio padre ha lavato i piatti e la nonna si è
      addormentata sulla vecchia poltrona.
    nouns: >-
      bicchiere bicchieri cipolla finestra forchetta frittata gatto insalata lavoro nonna occhiali
      olio padella padre patata patate piatti piatto pomodoro porta sale scuola sorellina tavola
      tovaglioli tovagliolo uovo vaso
    others: >-
      aggiunto apparecchiare cantava chiama chiede grossa lavato mangiato preparato sbattuto
      sbucciato scaldato vecchio volevo
pt:
  - text: >-
      Os vulcões formam-se quando o magma sobe do interior da Terra e rompe a crosta. A pressão
      aumenta, os gases empurram as rochas e a montanha treme. Quando um vulcão entra em erupção,
      lança lava, cinzas e pedras ardentes. A lava desce pelas encostas, queima as florestas e cobre
      os campos. Os cientistas estudam os tremores, medem a temperatura da cratera e avisam os
      moradores. Muitas famílias vivem perto porque o solo vulcânico é muito fértil e produz uvas
      doces, bananas e flores. Se a sirene toca, os moradores fecham as suas casas, recolhem os
      animais e começam a fugir pela estrada. Depois da erupção, a lava esfria lentamente e forma
      rochas negras. Com os anos crescem pequenas plantas, voltam os pássaros e a água da chuva
      enche a cratera até formar um lago profundo.
    nouns: >-
      animais animal campo campos casa cientista cientistas cratera crosta encosta encostas erupção
      estrada família floresta florestas gás interior lava magma montanha morador moradores pedras
      pressão rocha rochas sirene solo temperatura Terra tremor tremores vulcão vulcões
    others: >-
      avisam formam fértil produz
  - text: >-
      Ontem a minha avó preparou uma omelete. Descascou as batatas, cortou uma cebola enorme e
      aqueceu azeite na frigideira. Eu queria ajudar, então bati os ovos com um garfo e juntei sal.
      A minha irmã olhava da porta e cantava. A avó a chamou e pediu que arrumasse a mesa. Ela
      colocou os pratos, os copos e os guardanapos brancos. Enquanto as batatas fritavam, o gato
      pulou na janela e derrubou um velho vaso. Meu pai chegou cansado do trabalho, tirou os óculos
      e lavou os tomates para preparar uma salada. Comemos juntos na cozinha, falamos da escola e
      rimos muito. A menina comeu duas fatias e pediu sorvete. Depois meu pai lavou os pratos e a
      avó começou a dormir na velha poltrona.
    nouns: >-
      avó batata batatas cebola copo cozinha escola fatia frigideira garfo gato guardanapo
      guardanapos irmã janela menina mesa omelete ovo pai porta prato pratos sal salada tomate
      tomates trabalho vaso óculos
    others: >-
      aqueceu arrumasse cantava chamou colocou comeu derrubou juntei lavou pediu preparou queria
      velho
pl:
  - text: >-
      Wulkany powstają, gdy magma unosi się z wnętrza Ziemi i przebija skorupę. Ciśnienie rośnie,
      gazy wypychają skały, a góra drży. Kiedy wulkan wybucha, wyrzuca lawę, popiół i gorące
      kamienie. Lawa spływa po zboczach, pali lasy i pokrywa pola. Naukowcy badają wstrząsy, mierzą
      temperaturę w kraterze i ostrzegają mieszkańców. Wiele rodzin mieszka blisko, ponieważ gleba
      wulkaniczna jest bardzo żyzna i daje słodkie winogrona oraz kwiaty. Gdy wyje syrena,
      mieszkańcy zamykają domy, zabierają zwierzęta i szybko uciekają drogą. Po wybuchu lawa powoli
      stygnie i tworzy czarne skały. Później rosną małe rośliny, wracają ptaki, a woda z deszczu
      wypełnia krater i tworzy głębokie jezioro.
    nouns: >-
      ciśnienie deszczu gazy gleba góra kamień krater kwiat las lawa magma naukowiec pole popiół
      rodzina skała skały skorupa skorupę temperatura winogrono wnętrza wnętrze woda wstrząs wulkan
      wulkany wybuchu zboczach zbocze Ziemi Ziemia
    others: >-
      daje gorące ostrzegają pala pokrywa powstają przebija rośnie szybko tworzy wyje wypychają
  - text: >-
      Wczoraj moja babcia przygotowała obiad. Najpierw obrała ziemniaki, pokroiła dużą cebulę i
      rozgrzała olej na patelni. Chciałem pomóc, więc roztrzepałem jajka widelcem i dodałem sól.
      Moja młodsza siostra stała w drzwiach i głośno śpiewała. Babcia poprosiła ją, żeby nakryła do
      stołu. Siostra ostrożnie położyła talerze, szklanki i białe serwetki. Nagle kot skoczył na
      okno i zrzucił starą doniczkę. Tata wrócił zmęczony z pracy, zdjął okulary i umył pomidory na
      sałatkę. Jedliśmy razem w kuchni, rozmawialiśmy o szkole i było wesoło. Siostra zjadła dwa
      kawałki i poprosiła o lody. Potem tata umył talerze, a babcia spokojnie zasnęła w starym
      fotelu.
    nouns: >-
      babcia cebula doniczka drzwi drzwiach jajko kawałek kot kuchni kuchnia lody obiad okno okulary
      olej patelni patelnia pomidor praca sałatka sałatkę serwetka siostra stół szklanka szkole
      szkoła sól talerze tata widelec ziemniak
    others: >-
      białe było dodałem głośno moja najpierw obrała poprosiła przygotowała rozgrzała starym umył
      wczoraj zrzucił
ru:
  - text: >-
      Вулканы возникают, когда магма поднимается из глубины Земли и пробивает кору. Давление растёт,
      газы толкают породу, и гора дрожит. Когда вулкан извергается, он выбрасывает лаву, пепел и
      горячие камни. Лава течёт по склонам, сжигает леса и покрывает поля. Учёные изучают толчки,
      измеряют температуру в кратере и предупреждают жителей. Многие семьи живут рядом, потому что
      вулканическая почва очень плодородна и даёт сладкий виноград и цветы. Если воет сирена, жители
      закрывают дома, забирают животных и быстро уезжают по дороге. После извержения лава медленно
      остывает и образует чёрные камни. Позже растут маленькие растения, возвращаются птицы, а вода
      после дождей заполняет кратер и образует глубокое озеро.
    nouns: >-
      виноград вулкан газ глубина глубины гора давление дождей дом дороге жители житель Земли Земля
      извержения камень камни кора кратер лава лес магма пепел поле порода почва семья сирена склон
      склонам температура толчок цветок цветы
    others: >-
      быстро воет выбрасывает горячие даёт образует плодородна покрывает предупреждают пробивает
      растут
  - text: >-
      Вчера моя бабушка приготовила обед. Сначала она почистила картошку, нарезала крупную луковицу
      и разогрела масло на сковороде. Я решил помочь, взбил яйца вилкой и добавил соль. Младшая
      сестра стояла у двери и громко пела. Бабушка попросила её накрыть на стол. Сестра осторожно
      поставила тарелки, стаканы и положила белые салфетки. Кот прыгнул с кровати на окно и уронил
      старый горшок. Папа вернулся с работы усталый, снял очки и вымыл помидоры для салата. Мы ели
      на кухне, разговаривали о школе и весело смеялись. Сестра съела два куска и попросила
      мороженое. Потом папа вымыл тарелки, а бабушка спокойно уснула в старом кресле.
    nouns: >-
      бабушка вилка горшок двери дверь картошка кот кровати кровать куска кухне луковица масло обед
      окно очки папа помидор работа работы салат салата салфетка сестра сковорода сковороде соль
      стакан стол тарелка тарелки школе яйцо
    others: >-
      весело вымыл громко добавил накрыть положила помочь попросила почистила разогрела решил старом
      уронил
ja:
  - text: >-
      火山は、地球の内部からマグマが上がってきて、地面を突き破るときにできます。少しずつ圧力が高くなり、ガスが岩を押し上げて、山が揺れます。火山が噴火すると、溶岩や灰、熱い石が飛び出します。溶岩は斜面を流れ、森を焼き、畑をおおいます。科学者は地震を調べ、火口の温度を測って、住民に知らせます。火山の土は非常に豊かで、甘いぶどうや花がよく育つので、多くの家族が近くに住んでいます。サイレンが鳴ると、住民は家を閉め、動物を連れて、安全な道路へ避難します。噴火の後、溶岩はゆっくり冷えて黒い岩になります。数年後には小さな植物が生え、鳥が戻り、雨の水が火口にたまって深い湖ができます。
    nouns: >-
      ガス サイレン マグマ 住民 内部 動物 噴火 土 圧力 地球 地震 地面 家族 斜面 森 温度 溶岩 火口 火山 灰 畑 石 科学者 花 道路
  - text: >-
      昨日、おばあちゃんが昼ご飯を作りました。まずじゃがいもの皮をむき、大きな玉ねぎを切って、フライパンで油を温めました。私も手伝いたかったので、フォークで卵を混ぜて塩を入れました。妹はドアの前に立って、元気に歌を歌っていました。おばあちゃんに頼まれて、妹はテーブルにお皿とコップと白いナプキンを並べました。突然、猫が窓に飛び乗って、古い植木鉢を落としました。父は仕事から帰ると、眼鏡を外してトマトを洗い、サラダを準備しました。私たちは台所で一緒に食べ、学校の話をしました。妹は好きな食べ物を二つ食べて、アイスクリームも欲しがりました。その後、父が皿を洗い、子どもたちはいすで眠りました。
    nouns: >-
      おばあちゃん アイスクリーム コップ サラダ トマト ドア ナプキン フォーク フライパン 仕事 卵 台所 塩 妹 学校 植木鉢 歌 油 準備 父 猫 皮 皿 眼鏡 話
