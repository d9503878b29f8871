help-site = Grava o curso como um site que roda no navegador
help-site-out = A pasta em que gravá-lo
help-site-assignment = Grava o material deste trabalho, e não o curso inteiro
site-written = O site está em { $path }. Ponha essa pasta em qualquer servidor web e passe o endereço aos alunos. Para experimentar aqui, rode `rulelab lab --out trabalhos`.
site-not-built = Este rulelab foi compilado sem o aplicativo web. Na pasta do projeto, rode `packaging/site.sh` e compile o rulelab de novo. Os programas publicados já vêm com ele.
site-stale = O aplicativo web deste rulelab foi compilado de outro código-fonte, e os vereditos poderiam ser diferentes. Rode `packaging/site.sh` e compile o rulelab de novo.
site-no-vary = Um site é igual para todos, então não aceita `vary`. Use `rulelab lab` ou `rulelab init --roster`.

# The book's pages.
book-language = Português
book-contents = Sumário
book-search = Buscar no livro
book-nothing-found = Nenhuma página tem todas essas palavras.
book-see-also = Para este jogo:
book-the-api = tudo o que um script pode usar
book-the-rules = as regras

# A page with an editor.
site-games = Jogos inteiros e bots
site-game-page = { "#" } { $title }

    Aqui o seu script é verificado em todas [as regras do jogo](../rules/{ $base }.md). É o mesmo script das lições.
site-bot-page = { "#" } { $title }

    Escreva [um bot](../bots.md) e jogue contra ele. A lista o mede contra os bots embutidos, o que leva algum tempo.
site-needs-script = Para escrever e verificar scripts aqui, permita JavaScript neste site.
site-to-the-editor = Ir para o editor
site-your-script = Seu script
site-loading = O editor já vem. Enquanto isso, você pode ler.
site-how = Não é preciso salvar: o seu script é guardado e verificado enquanto você digita. Onde a lição cita uma tecla, use o botão dela, ou aperte Esc antes, para sair do editor.
site-board = O tabuleiro
site-board-keys = O tabuleiro. As setas andam por ele, e Enter pega e solta. Mais abaixo ele está em texto.
site-board-as-text = O tabuleiro e as jogadas em texto
site-type-move = Uma jogada, ou uma posição:
site-choose-a-rule = Escolha uma regra para lê-la. Uma marcada com ✖ mostra o menor tabuleiro em que ela dá errado.
site-solution-legend = As linhas marcadas com + são novas nesta lição.
site-keeping = Entregar, ou levar o trabalho para outro lugar
site-keeping-about = O seu trabalho fica guardado neste navegador. Limpar os dados do navegador o apaga, e em um computador compartilhado outras pessoas podem vê-lo. O zip abre no programa de computador e em outro navegador.
site-download = Baixar este script
site-export = Baixar tudo em um zip
site-import = Abrir um zip ou um script…
site-imported = Arquivos trazidos: { $count }. Ficou guardada uma cópia de cada um que foi substituído.
site-import-no-script = { $path } não é um script: precisa ser texto puro, de no máximo { $limit } KB. Nada foi alterado.
site-import-damaged = Não dá para ler esse zip. Nada foi alterado.
site-import-no-workspace = Esse zip não tem um rulelab.toml. Compacte a pasta inteira que `rulelab init` criou.
site-import-too-big = Os scripts desse zip passam de { $limit } MB. Remova arquivos antigos da pasta backups.

# What the page's script says.
site-word-blocked = Este navegador não deixa o site guardar nada, então o seu trabalho se perde quando você sair desta página. Baixe-o antes.
site-word-full = O armazenamento deste navegador está cheio, então a sua última mudança não foi guardada. Baixe o seu trabalho antes de sair desta página.
site-word-other-tab = Este script foi alterado em outra aba, e agora tem o texto de lá. Ctrl+Z traz o seu de volta.
site-word-other-tab-copy = Este script também foi alterado em outro lugar. Aquela versão está guardada entre as cópias, abaixo do editor.
site-word-failed = O editor não conseguiu iniciar. Confira a conexão e recarregue a página, ou tente um navegador mais novo.
site-word-as-file = Scripts não rodam em uma página aberta como arquivo. Ponha o site em um servidor web, ou use `rulelab lab`.
site-word-restarted = O tabuleiro parou e foi reiniciado. O seu script está como estava.
site-word-editor = Seu script. Esc sai do editor.
site-word-example = O exemplo, para editar
site-word-run = Rodar
site-word-edit = Editar
site-word-prints-nothing = Rodou, e não escreveu nada.
site-word-completions = Sugestões
site-word-diagnostics = Problemas
site-word-done = feita
site-word-too-big = Esse arquivo é grande demais para ser uma pasta de trabalho.
