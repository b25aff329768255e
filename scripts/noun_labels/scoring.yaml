# Model-written texts, on which nothing is tuned. The labels are a model's too.
es:
  - text: >-
      En la Edad Media, los reyes construían castillos para defender sus tierras. Elegían una colina
      alta, cavaban un foso y levantaban gruesas murallas de piedra. Los soldados vigilaban desde
      las torres y, cuando veían al enemigo, subían el puente y tocaban la campana. Dentro del
      castillo vivían el señor, su esposa, los criados y los caballeros. El herrero fabricaba
      espadas y reparaba armaduras; el cocinero asaba carne y cocía pan. Los campesinos cultivaban
      trigo, criaban ovejas y entregaban una parte de la cosecha. Durante un asedio, los enemigos
      rodeaban las murallas, lanzaban piedras con catapultas y esperaban. Los defensores disparaban
      flechas y sacaban agua del pozo. En invierno las salas eran frías y oscuras, y todos se
      reunían junto a la chimenea para escuchar canciones. Hoy los turistas visitan las ruinas y
      sacan fotos.
    nouns: >-
      asedio caballero caballeros campana campesino campesinos castillo cocinero colina cosecha
      criado criados defensor Edad enemigo esposa foso herrero muralla murallas piedra pozo puente
      rey señor soldado soldados tierra tierras torre torres
    others: >-
      defender entregaban levantaban Media reparaba sacan tocaban
  - text: >-
      El sábado Marta viaja a la costa con su tío. Salen temprano, compran los billetes en la
      estación y suben al tren. Marta mira por la ventanilla, come un bocadillo y lee una revista.
      Cuando llegan, dejan las maletas en el hotel y corren a la playa. El sol brilla y las olas
      rompen contra las rocas. Su tío abre la sombrilla, extiende la toalla y duerme. Marta nada,
      busca conchas y encuentra un cangrejo rojo. Lo mira, lo toca y el cangrejo corre a esconderse
      en la arena mojada. Por la tarde caminan hasta el puerto, donde los pescadores limpian las
      redes y venden sardinas frescas. Una gaviota roba un pescado y vuela hacia el faro. Por la
      noche cenan en un restaurante tranquilo, miran las estrellas y Marta escribe una postal a su
      madre.
    nouns: >-
      arena billete billetes bocadillo cangrejo costa estación estrellas gaviota hotel maleta
      maletas Marta ola pescado pescador pescadores playa puerto red restaurante revista roca sol
      sombrilla sábado toalla tren tío ventanilla
    others: >-
      caminan compran corre duerme esconderse llegan mira venden
fr:
  - text: >-
      Au Moyen Âge, les rois construisaient des châteaux pour défendre leurs terres. Ils
      choisissaient une haute colline, creusaient un fossé et élevaient d'épaisses murailles de
      pierre. Les soldats surveillaient la vallée depuis les tours et, quand ils voyaient l'ennemi,
      ils relevaient le pont et sonnaient la cloche. Dans le château vivaient le seigneur, son
      épouse, les serviteurs et les chevaliers. Le forgeron fabriquait des épées et réparait les
      armures ; le cuisinier rôtissait la viande et cuisait le pain. Les paysans cultivaient le blé,
      élevaient des moutons et donnaient une partie de la récolte. Pendant un siège, les ennemis
      entouraient les murailles, lançaient des pierres et attendaient. Les défenseurs tiraient des
      flèches et tiraient l'eau du puits. En hiver, les salles étaient froides et sombres.
      Aujourd'hui les touristes visitent les ruines.
    nouns: >-
      armure armures chevalier chevaliers château cloche colline cuisinier ennemi forgeron fossé
      murailles pain paysan pierre pont roi seigneur serviteur serviteurs soldat soldats terre
      terres tour vallée viande Âge épouse épée
    others: >-
      choisissaient défendre Moyen relevaient réparait sonnaient tiraient voyaient élevaient
      épaisses
  - text: >-
      Samedi, Manon part à la mer avec son oncle. Ils partent tôt, achètent les billets à la gare et
      montent dans le train. Manon regarde par la vitre, mange un sandwich et lit un magazine. Quand
      ils arrivent, ils laissent les valises à l'hôtel et courent à la plage. Le soleil brille et
      les vagues frappent les rochers. Son oncle ouvre le parasol, étend sa serviette et dort. Manon
      nage, cherche des coquillages et trouve un joli crabe rouge. Elle le regarde, le touche, et le
      crabe court se cacher dans le sable mouillé. L'après-midi, ils marchent jusqu'au port, où les
      pêcheurs nettoient les filets et vendent des sardines fraîches. Une mouette vole un poisson et
      file vers le phare. Le soir, ils dînent dans un restaurant tranquille, regardent les étoiles
      et Manon écrit une carte à sa mère.
    nouns: >-
      après-midi billet billets coquillage coquillages crabe filet gare hôtel magazine Manon mer
      oncle parasol plage port pêcheur pêcheurs rocher rochers sable sandwich serviette soleil train
      vague vagues valise valises vitre
    others: >-
      arrivent cacher courent laissent marchent montent partent regarde touche trouve
de:
  - text: >-
      Im Mittelalter bauten Könige Burgen, um ihr Land zu verteidigen. Sie wählten einen hohen
      Hügel, gruben einen Graben und bauten dicke Mauern aus Stein. Soldaten wachten auf den Türmen.
      Sahen sie den Feind, zogen sie die Brücke hoch und läuteten die Glocke. In der Burg lebten der
      Herr, seine Frau, Diener und Ritter. Der Schmied schmiedete Schwerter und reparierte
      Rüstungen, der Koch briet Fleisch und backte Brot. Fleißig bauten die Bauern Weizen an,
      hielten Schafe und lieferten einen Teil der Ernte ab. Bei einer Belagerung umstellten Feinde
      die Mauern, warfen Steine und warteten. Tapfer schossen die Verteidiger Pfeile und holten
      Wasser aus dem Brunnen. Kalt und dunkel waren die Säle im Winter. Abends saßen alle am Kamin
      und hörten Lieder. Heute besuchen Touristen die Ruinen.
    nouns: >-
      Bauer Bauern Belagerung Brot Brunnen Brücke Burg Diener Ernte Feind Fleisch Frau Glocke Graben
      Herr Hügel Kamin Koch König Land Mauer Mauern Mittelalter Ritter Ruinen Rüstung Schaf Schmied
      Schwert Stein Säle Turm Türmen Weizen Winter
    others: >-
      bauten verteidigen
  - text: >-
      Am Samstag fährt Lena mit ihrem Onkel ans Meer. Früh kaufen sie am Bahnhof Fahrkarten und
      steigen in den Zug. Lena schaut hinaus, isst ein Brötchen und liest eine Zeitschrift. Schnell
      bringen sie die Koffer ins Hotel und laufen zum Strand. Die Sonne scheint, und Wellen schlagen
      gegen die Felsen. Ihr Onkel öffnet den Schirm, breitet das Handtuch aus und schläft. Lena
      schwimmt, sucht Muscheln und findet einen roten Krebs. „Schau mal!“, ruft sie. Schnell läuft
      der Krebs davon und versteckt sich im nassen Sand. Nachmittags laufen sie zum Hafen, wo
      Fischer ihre Netze reinigen und frische Heringe verkaufen. Eine Möwe stiehlt einen Fisch und
      fliegt zum Leuchtturm. Abends essen sie in einem ruhigen Restaurant, schauen in die Sterne,
      und Lena schreibt ihrer Mutter eine Postkarte.
    nouns: >-
      Bahnhof Brötchen Fahrkarte Felsen Fisch Fischer Hafen Handtuch Hering Hotel Koffer Krebs Lena
      Leuchtturm Meer Muschel Mutter Möwe Netz Netze Onkel Postkarte Samstag Sand Schirm Sonne
      Sterne Strand Welle Wellen Zeitschrift Zug
    others: >-
      laufen Schau Schnell
it:
  - text: >-
      Nel Medioevo i re costruivano castelli per difendere le loro terre. Sceglievano un'alta
      collina, scavavano un fossato e alzavano spesse mura di pietra. I soldati sorvegliavano la
      valle dalle torri e, quando vedevano il nemico, alzavano il ponte e suonavano la campana. Nel
      castello vivevano il signore, sua moglie, i servi e i cavalieri. Il fabbro fabbricava spade e
      riparava armature; il cuoco arrostiva la carne e cuoceva il pane. I contadini coltivavano il
      grano, allevavano pecore e consegnavano una parte del raccolto. Durante un assedio i nemici
      circondavano le mura, lanciavano pietre con le catapulte e aspettavano. I difensori lanciavano
      frecce e prendevano l'acqua dal pozzo. In inverno le stanze erano fredde e buie, e tutti si
      riunivano davanti al camino per ascoltare canzoni. Oggi i turisti visitano le rovine.
    nouns: >-
      assedio campana carne castelli castello catapulte cavaliere cavalieri collina contadini
      contadino cuoco fabbro fossato grano Medioevo moglie mura nemico pane pietra ponte raccolto
      servo signore soldati soldato terra torre valle
    others: >-
      alzavano aspettavano consegnavano difendere lanciavano riparava suonavano vedevano
  - text: >-
      Sabato Giulia va al mare con suo zio. Partono presto, comprano i biglietti alla stazione e
      salgono sul treno. Giulia guarda dal finestrino, mangia un panino e legge una rivista. Quando
      arrivano, lasciano le valigie in albergo e corrono in spiaggia. Il sole splende e le onde
      battono contro gli scogli. Lo zio apre l'ombrellone, stende l'asciugamano e dorme. Giulia
      nuota, cerca conchiglie e trova un bel granchio rosso. Lo guarda, lo tocca e il granchio corre
      a nascondersi nella sabbia bagnata. Nel pomeriggio camminano fino al porto, dove i pescatori
      puliscono le reti e vendono sardine fresche. Un gabbiano ruba un pesce e vola verso il faro.
      La sera cenano in un ristorante tranquillo, guardano le stelle e Giulia scrive una cartolina a
      sua madre.
    nouns: >-
      albergo asciugamano biglietti biglietto finestrino gabbiano Giulia granchio mare ombrellone
      onde panino pescatore pescatori pesce pomeriggio porto rete ristorante rivista sabbia scogli
      scoglio sole spiaggia stazione treno valigia valigie zio
    others: >-
      arrivano corre guarda nascondersi salgono tocca vendono
pt:
  - text: >-
      Na Idade Média, os reis construíam castelos para defender as suas terras. Escolhiam uma colina
      alta, cavavam um fosso e levantavam grossas muralhas de pedra. Os soldados vigiavam o vale das
      torres e, quando viam o inimigo, levantavam a ponte e tocavam o sino. No castelo viviam o
      senhor, a sua esposa, os criados e os cavaleiros. O ferreiro fabricava espadas e consertava
      armaduras; o cozinheiro assava carne e cozia pão. Os camponeses cultivavam trigo, criavam
      ovelhas e entregavam uma parte da colheita. Durante um cerco, os inimigos cercavam as
      muralhas, lançavam pedras com catapultas e ficavam a esperar. Os defensores disparavam flechas
      e tiravam água do poço. No inverno as salas eram frias e escuras, e todos se reuniam junto à
      lareira para ouvir canções. Hoje os turistas visitam as ruínas e tiram fotos.
    nouns: >-
      camponeses camponês castelo catapultas cavaleiro cavaleiros cerco colheita colina cozinheiro
      criados defensor esposa ferreiro fosso Idade inimigo muralha muralhas pedra ponte poço rei
      senhor sino soldado soldados terra terras torre torres vale
    others: >-
      consertava defender entregavam levantavam Média tiram tocavam
  - text: >-
      No sábado, Joana viaja para o litoral com o tio. Saem cedo, compram os bilhetes na estação e
      sobem no trem. Joana olha a paisagem, come um sanduíche e lê uma revista. Quando chegam,
      deixam as malas no hotel e correm para a praia. O sol brilha e as ondas batem nos rochedos. O
      tio abre o guarda-sol, estende a toalha e dorme. Joana mergulha, procura conchas e encontra um
      lindo caranguejo vermelho. Ela o observa, o toca, e o caranguejo corre para se esconder na
      areia molhada. À tarde caminham até o porto, onde os pescadores limpam as redes e vendem
      sardinhas frescas. Uma gaivota rouba um peixe e voa para o farol. À noite jantam num
      restaurante tranquilo, olham as estrelas e Joana escreve um cartão para a mãe.
    nouns: >-
      areia bilhete bilhetes caranguejo estação gaivota hotel Joana litoral mala onda paisagem
      pescador pescadores porto praia rede revista rochedo rochedos sanduíche sol sábado tio toalha
      trem
    others: >-
      caminham chegam compram corre encontra esconder guarda jantam observa toca vendem
pl:
  - text: >-
      W średniowieczu królowie budowali zamki, aby bronić swoich ziem. Wybierali wysokie wzgórze,
      kopali fosę i stawiali grube mury z kamienia. Żołnierze uważnie obserwowali dolinę z wież, a
      gdy widzieli wroga, podnosili most i bili w dzwon. W zamku mieszkali książę, jego żona, służba
      i rycerze. Kowal wykuwał miecze i naprawiał zbroje, a kucharz piekł mięso i chleb. Chłopi
      uprawiali pszenicę, hodowali owce i oddawali część plonów. Podczas oblężenia wrogowie otaczali
      mury, rzucali kamienie z katapult i cierpliwie czekali. Obrońcy strzelali z łuków i czerpali
      wodę ze studni. Zimą komnaty były chłodne i ciemne, więc wszyscy siadali przy kominku i
      słuchali pieśni. Dziś turyści chętnie zwiedzają ruiny i robią zdjęcia.
    nouns: >-
      chleb dolina dzwon fosa kamienia kamień katapult kowal król królowie książę kucharz miecz
      mięso most mur mury rycerz rycerze służba wież wieża wróg wzgórze zamek zamku zbroja ziemia
      łuków średniowiecze średniowieczu żona żołnierz
    others: >-
      bila bili bronić budowali ciemne cierpliwie czerpali gdy kopal naprawiał oddawali robią
      stawiali swoich słuchali
  - text: >-
      W sobotę Kasia jedzie nad morze z wujkiem. Wyjeżdżają wcześnie, kupują bilety na dworcu i
      wsiadają do pociągu. Kasia patrzy na łąki, je kanapkę i czyta gazetę. Gdy przyjeżdżają,
      zostawiają walizki w hotelu i biegną na plażę. Słońce mocno świeci, a fale uderzają o brzeg.
      Wujek otwiera parasol, rozkłada ręcznik i śpi. Kasia pływa, szuka muszelek i znajduje pięknego
      czerwonego kraba. Patrzy na niego, dotyka go, a krab ucieka i chowa się w mokrym piasku. Po
      południu idą do portu, gdzie rybacy czyszczą sieci i sprzedają świeże śledzie. Mewa kradnie
      rybę i leci prosto do latarni. Wieczorem jedzą kolację w cichej restauracji, patrzą na
      gwiazdy, a Kasia pisze pocztówkę do przyjaciółki.
    nouns: >-
      bilet brzeg dworcu fala fale gazeta gwiazdy hotel hotelu kanapka Kasia krab latarni morze
      muszelka parasol piasek plaża plażę pociąg pociągu port portu południe przyjaciółki rybak
      ręcznik sieć sobota sobotę słońce walizka Wujek łąka łąki
    others: >-
      biegną chowa cichej czyta leci mokrym niego patrzy sprzedają wsiadają wujko znajduje śpi
ru:
  - text: >-
      В Средние века короли строили замки, чтобы защищать свои владения. Они выбирали высокий холм,
      копали ров и возводили толстые стены из камня. Солдаты внимательно наблюдали за долиной с
      башен, а увидев врага, поднимали мост и звонили в колокол. В замке жили князь, его жена, слуги
      и рыцари. Кузнец ковал мечи и чинил доспехи, а повар жарил мясо и пёк хлеб. Крестьяне
      выращивали пшеницу, разводили овец и отдавали часть урожая. Во время осады враги окружали
      стены, бросали камни из катапульт и терпеливо ждали. Защитники стреляли из луков и брали воду
      из колодца. Зимой залы были холодными и тёмными, поэтому все садились у камина и слушали
      песни. Сегодня туристы охотно посещают развалины и делают фотографии.
    nouns: >-
      башня век владение владения враг врага долина долиной доспехи жена замки замок камень камина
      камня катапульт князь колодца колокол король кузнец меч мост мясо повар ров рыцари рыцарь
      слуга солдат стена стены туристы урожая холм
    others: >-
      возводили выбирали защищать звонили отдавали печь садились слушали Средние Средний терпеливо
      тёмными увидев холодными
  - text: >-
      В субботу Катя едет на море с дядей. Они выходят рано, покупают билеты на вокзале и садятся в
      поезд. Катя смотрит на луга, ест бутерброд и читает журнал. Приехав, они оставляют чемоданы в
      гостинице и бегут на пляж. Солнце ярко светит, волны бьются о скалы. Дядя открывает зонт,
      расстилает полотенце и спит. Катя плавает, ищет ракушки и находит красивого красного краба.
      Она смотрит на него, трогает, а краб убегает и прячется в мокром песке. Днём они идут в порт,
      где рыбаки чистят сети и продают свежую селёдку. Чайка крадёт рыбу и летит прямо к маяку.
      Вечером они ужинают в тихом ресторане, смотрят на звёзды, и Катя пишет открытку подруге.
    nouns: >-
      билет бутерброд вокзал вокзале волна гостиница гостинице день дядя журнал звёзды зонт Катя
      краб луг маяку море песок пляж поезд полотенце порт ракушка рыбак рыбаки сеть скала скалы
      солнце суббота субботу чемодан
    others: >-
      бегут выходят летит мокром находит оставляют покупают продают прячется садятся смотрит трогает
      ужинают читает
ja:
  - text: >-
      中世の王は、自分の土地を守るために城を建てました。高い丘を選び、堀を掘って、石で厚い壁を築きました。兵士は塔から谷を見張り、敵が見えると、橋を上げて鐘を鳴らしました。城には領主とその妻、召使い、騎士が住んでいました。鍛冶屋は剣を作ってよろいを修理し、料理人は肉やパンを焼きました。農民は小麦を育て、羊を飼い、収穫の一部を納めました。戦争になると、敵は壁を囲み、巨大な石を投げて何日も待ちました。城の人々は矢を放ち、井戸から水をくみました。冬の部屋は寒くて暗かったので、全員が暖炉のそばに集まって音楽を楽しみました。今では大勢の観光客が遺跡を訪れ、カメラで写真を撮ります。
    nouns: >-
      パン 丘 中世 修理 兵士 剣 土地 城 堀 塔 壁 妻 小麦 敵 料理人 橋 王 石 肉 谷 農民 鍛冶屋 鐘 領主 騎士
  - text: >-
      土曜日、花子はおじさんと海へ行きます。朝早く出発し、駅で切符を買って電車に乗ります。花子は景色を眺め、サンドイッチを食べ、雑誌を読みます。到着すると、ホテルに荷物を置いて、砂浜へ走ります。太陽がキラキラ輝き、波が岩にぶつかります。おじさんはパラソルを開き、タオルを広げて眠ります。花子は泳いだり、貝殻を探したりして、きれいな赤いカニを見つけます。そっと触ると、カニはぬれた砂の中に隠れます。午後は港まで歩きます。漁師が網を洗い、新鮮な魚を売っています。カモメが魚を一匹盗んで、灯台の方へ飛んでいきます。夜は静かなレストランで食事をして、星を見ながら、花子は友だちに手紙を書きます。
    nouns: >-
      カニ カモメ サンドイッチ タオル パラソル 出発 切符 到着 午後 土曜日 太陽 景色 波 海 港 漁師 灯台 砂浜 網 花子 荷物 貝殻 雑誌 駅 魚
