# Help.
help-init = Cria uma pasta de trabalho para o curso
help-init-folder = A pasta em que ela será criada
help-own-lessons = Uma pasta com suas próprias lições, em vez das embutidas
help-lessons = Lista as lições e quais estão feitas
help-verify = Prova que o início de cada lição falha e que a solução passa
help-verify-only = Comprova só esta lição
help-lessons-game = Só as lições deste jogo
help-lesson = Vai para uma lição, ou para a próxima
help-lesson-id = O id de uma lição, como jungle-2
help-hint = Mostra mais uma dica
help-solution = Mostra a solução da lição
help-reset = Volta o script ao início de uma lição, guardando uma cópia
help-restore = Recupera a última versão que passou, guardando uma cópia
help-book = Abre o livro
help-book-out = Apenas o grava, nesta pasta
help-book-mdbook = Grava-o como Markdown, para o mdBook montar
help-run = Executa algumas linhas de Rhai e mostra o que elas imprimem
help-run-file = O arquivo a executar
help-run-game = O jogo cuja API e cujo `state` ele recebe (em uma pasta de trabalho, o da lição atual)
help-check-game = A pasta de um pacote, ou um destes: { $games }. Sem ele, a lição atual

# The workspace.
word-lesson = uma lição
word-rule = uma regra deste jogo
no-workspace = Aqui não é uma pasta de trabalho. Vá para a sua, ou crie uma com `rulelab init PASTA`. Para verificar um script aqui, diga o jogo: `rulelab check jungle`.
init-done = Sua pasta de trabalho está pronta. Entre nela com `cd { $path }` e execute `rulelab`. Sem tela, execute `rulelab check --watch`.
init-done-here = Sua pasta de trabalho está pronta. Execute `rulelab`. Sem tela, execute `rulelab check --watch`.
init-other-lessons = { $path } é uma pasta de trabalho que segue outras lições, e nenhum arquivo dela é sobrescrito. Indique uma pasta nova, e copie para lá os scripts de `rules`.
workspace-emptied = { $path } está vazio, mas `{ $name }` está ao lado dele. Devolva a ele esta linha: { $line }. Para o curso comum, escreva: format = 1
book-folder-in-use = { $path } não foi escrito pelo rulelab, e seria sobrescrito. Indique uma pasta nova com --out.
reset-done = Agora { $path } está como no início de { $lesson }.
restore-done = Agora { $path } é a última versão que passou.
restore-none = O rulelab ainda não guardou nenhuma versão aprovada do seu script de { $game }. As versões anteriores estão em .rulelab/history, e `rulelab reset` recomeça a lição.
copy-kept = O que você tinha está guardado em { $path }.
opening-page = Se nenhum navegador abrir, abra este arquivo em um: { $path }
opening-script = Se nenhum editor abrir, abra este arquivo em um: { $path }
book-api-name = O que você escreve
book-api-meaning = O que significa

# Lessons.
lesson-number = { $game } · Lição { $number } de { $total }
lesson-files = Edite { $script }. Leia { $page }.
lesson-passed = Todas as regras desta lição estão certas. Muito bem!
lesson-passed-enter = Esta lição está feita. Muito bem! Aperte Enter para a próxima.
lesson-passed-command = Esta lição está feita. Muito bem! `rulelab lesson` vai para a próxima.
lesson-course-done = Essa foi a última lição. Muito bem! Agora experimente uma regra da casa, ou invente a sua.
lesson-last = Esta é a última lição. `rulelab lesson ID` vai para qualquer outra.
lesson-not-yet = Esta lição ainda não está feita. Para pulá-la, escolha outra em Lições.
lesson-hint-enter = Digite h e aperte Enter para uma dica.
lesson-hint-command = `rulelab hint` dá uma dica.
lesson-no-page = Esta lição não tem página.
hint-more = Execute de novo para outra dica.
hint-last = Essa foi a última dica. `rulelab solution` mostra a resposta.
solution-ask-again = Esta lição ainda não está feita, e as dicas podem bastar. Peça mais uma vez para ver a solução mesmo assim.
solution-legend = As linhas com + são novas nesta lição. Role com a roda do mouse ou com as setas.
lessons-note = Recomeçar também serve para alcançar a lição atual. Antes, uma cópia do seu script é guardada, assim como ao recuperar.
table-later = Seu script não permite essa jogada. Uma lição mais à frente vai acrescentá-la.
menu-start = Começar o curso
menu-continue = Continuar o curso
button-book = Livro
button-editor = Editor
button-lessons = Lições
button-next-lesson = Próxima lição (X)
button-more-hints = Outra dica (I)
button-solution = Mostrar a solução
button-reset = Voltar ao início da lição
button-restore = Recuperar a última versão que passou
key-book = Abrir a página da lição
key-editor = Abrir o script em um editor
key-lessons = Listar as lições; solução, recomeçar, recuperar
key-next-lesson = Ir à próxima lição, quando esta estiver feita

# A folder of lessons.
lessons-none = Essa pasta não tem lições. Elas são arquivos .toml em uma pasta para cada jogo, ao lado do starter.rhai.
lesson-bad-id = O id "{ $id }" deve ser usado uma só vez e ter apenas letras, dígitos, - e _.
lesson-no-words = Ela precisa de uma seção [en] ou [pt-BR], com title, goal e hints.
lesson-no-starter = A primeira lição de um jogo precisa de um starter.rhai ao lado.
lesson-bad-edit = O `from` de uma edição deve aparecer no script exatamente uma vez, mas este aparece { $count } vezes: { $text }
verify-start-passes = O início dela já passa.
verify-solution-fails = A solução dela falha em { $lesson }. { $why }
verify-starter-scores = O script inicial tira { $score }, e deveria tirar 0.
verify-words = [{ $language }] precisa de um título, um objetivo e exatamente três dicas.
verify-page = Ela não tem página ({ $language }). Ponha ao lado um arquivo .md com o mesmo nome.

workspace-readme =
    # Sua pasta de trabalho do rulelab

    Seus scripts ficam em `rules/`. Execute estes comandos aqui, ou em qualquer pasta dentro desta:

    - `rulelab` abre a sua lição atual. Edite o script dela e salve: o tabuleiro acompanha.
    - `rulelab check --watch` faz o mesmo em um terminal.
    - `rulelab book` abre o livro, que não precisa de rede.
    - `rulelab lessons`, `hint`, `solution`, `reset` e `restore` ajudam no caminho.

    Você pode mover esta pasta, compactá-la ou guardá-la no git.
verify-no-case = `{ $rule }` nunca pode passar: os casos dela também dependem de `{ $needed }`. Acrescente essa regra a `rules` nesta lição ou em uma anterior.
opening-script-at = Vá para a linha { $line }. Se nenhum editor abrir, abra este arquivo em um: { $path }
lesson-skip-command = Se você já sabe programar, `rulelab lesson { $lesson }` pula estes primeiros passos.
button-skip = Pular
button-slip = Novo deslize
help-reset-slip = Em uma lição de depuração, planta um novo deslize para você achar
slip-done = { $path } tem um novo deslize na função desta lição. Encontre-o!
slip-none = { $lesson } não tem deslizes novos. Eles são das lições de depuração, onde há soluções disponíveis.
