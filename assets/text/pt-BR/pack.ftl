# Comandos.
help-pack = Cria um jogo ou uma variante sua, e testa
help-pack-new = Escreve um pequeno pacote que já funciona, para você editar
help-pack-verify = Testa a referência, os casos e as lições de um pacote
help-pack-folder = A pasta do pacote
help-pack-from = Cria uma variante deste jogo, em vez de um jogo de grade
help-init-roster = Cria um material por aluno: a planilha do Moodle, o boletim do Canvas, ou um nome por linha
pack-written = O pacote está em { $path }. Edite o game.toml e o reference.rhai dele, e experimente:

    rulelab play { $path }
    rulelab pack verify { $path }
pack-folder-in-use = { $path } tem outros arquivos, e nenhum é sobrescrito. Dê o nome de uma pasta nova para o pacote.
pack-exam-build = Esta cópia do rulelab foi feita para provas, e não tem pacotes de exemplo. Use uma cópia comum.
word-template = um jogo do qual um pacote pode partir
serve-pack = Um pacote não pode ser jogado pela rede. Abra-o com `rulelab play`.

# A leitura de um pacote.
pack-not-found = { $path } não é um pacote: não é uma pasta com um game.toml. `rulelab pack new` cria um.
pack-outside = { $path } leva para fora da pasta do pacote. Ponha o próprio arquivo na pasta.
pack-file-too-big = { $path } tem mais de { $limit } KB, o máximo para um arquivo de pacote. Diminua-o.
pack-damaged = Ele está danificado. Descompacte o material de novo, e guarde o seu script.
pack-damaged-cases = Os casos do pacote estão danificados. Descompacte o material de novo, e guarde o seu script. { $why }
pack-unknown-rule = Eles falam de uma regra que ele não tem.
pack-no-starter = Esta cópia do rulelab foi feita para provas, e não tem a resposta-modelo da qual uma variante parte. Dê um starter.rhai ao pacote.
pack-too-many = Há { $what } demais. O máximo é { $limit }.
pack-counters = contadores
pack-kinds = tipos de peça
pack-terrains = terrenos
pack-house-rules = regras da casa
pack-house-values = valores
pack-new-rules = regras novas
pack-examples = exemplos
pack-bad-name = "{ $name }" não serve como nome. Use de 1 a { $limit } letras, algarismos e hifens, começando por letra ou algarismo.
pack-name-twice = "{ $name }" aparece duas vezes. Tire um, ou mude o nome.
pack-bad-text = Escreva um texto de 1 a { $limit } caracteres entre aspas, ou um por idioma: `text.en` e `text.pt-BR`.
pack-bad-letter = "{ $text }" não pode representar uma peça. Dê a cada tipo uma letra só dele, de a a z.
pack-no-pieces = `pieces` está vazio. Dê o nome de pelo menos um tipo de peça.
pack-terrain-twice = { $square } já tem um terreno. Uma casa só pode ter um.
pack-bad-art = { $file } não é um desenho SVG que possa ser lido. Salve-o de novo nesse formato.
pack-no-board = Um jogo de grade precisa de um `[board]`, com `start` e `pieces`.
pack-board-in-variant = Uma variante usa o tabuleiro de { $game }. Tire o `[board]`, ou escreva `base = "grid"`.
pack-no-house-values = Uma regra da casa precisa de pelo menos um valor. O padrão vem primeiro.
pack-no-rules = Ele não lista nenhuma regra. Acrescente um `[[rule]]` com `id` e `text`.
word-base = um jogo que possa ser a base de um pacote
word-picture = uma figura embutida
word-board-part = um terreno ou uma parte do tabuleiro
word-counter = um contador deste jogo
word-terrain = um terreno deste jogo
unknown-none = "{ $word }" não é { $what }. Ainda não há nada disso.

# As falhas, e o que `pack verify` diz.
pack-reference-unloaded = O reference.rhai do pacote para, o que não é culpa do script de um aluno. { $why }
pack-bad-condition = A condição de uma `rule` precisa ser true ou false. Compare o valor com algo, como em `state[to] != ()`.
pack-reference-fails = O reference.rhai do pacote para em "{ $position }", o que não é culpa do script de um aluno. { $why }
pack-has-unmarked = O pacote difere do jogo base onde nenhuma regra marcada decide, e por isso nenhum script pode ser julgado. `rulelab pack verify { $path }` mostra onde.
pack-has-no-case = A regra `{ $rule }` do pacote não tem nenhum caso, e por isso nenhum script pode ser julgado. `rulelab pack verify { $path }` diz o que acrescentar.
pack-no-mark = `{ $rule }` não tem nenhum caso, pois o reference.rhai nunca a marca. Escreva `rule("{ $rule }", condição)` em volta da condição que a decide.
pack-no-case = `{ $rule }` não tem nenhum caso: suas marcas não decidiram nada em nenhuma posição encontrada. Acrescente aos `examples` dela, no game.toml, uma posição em que ela importe. Se já houver uma, confira se a marca está em volta da condição que decide a regra.
pack-idle-rule = `{ $rule }` não tem casos com estas regras da casa, e não conta nelas. Com outras, tem.
pack-under-house = Com { $house }: { $why }
pack-idle-value = Com { $house }, a referência dá a mesma resposta em todos os casos, e um só script tira nota máxima nas duas. Confira como o reference.rhai escreve esse valor.
pack-unmarked = Esta diferença não depende de nenhuma regra marcada: { $difference }. Se foi de propósito, liste um `[[rule]]` para ela, e escreva `rule("o-id", condição)` em volta da condição que a causa.
pack-unmarked-allows = a referência deixa { $action }, e { $base } não
pack-unmarked-refuses = a referência não deixa { $action }, e { $base } deixa
pack-unmarked-next = quando a referência faz { $action }, chega a "{ $next }", e { $base } não
pack-unmarked-outcome = a referência diz que { $outcome }, e { $base } diz que { $usual }
pack-reference-unproven = A própria referência não passa em `{ $rule }`. Confira se as respostas dela só dependem da posição, e acrescente `examples` para essa regra.
pack-starter-unloaded = O starter.rhai não carrega. { $why }
pack-lesson-fault = Lição { $lesson }: { $why }
pack-lessons-unloaded = { $why } Corrija as lições, ou apague { $path } se não quiser nenhuma.
pack-verify-sealed = Esta é a cópia de um pacote que vai no material dos alunos. Verifique a pasta de onde ela veio.
pack-finding-cases = Procurando casos
pack-trying-mutants = Testando erros
pack-cases = { $count ->
    [0] 0 casos
    [one] 1 caso
   *[other] { $count } casos
}
pack-caught = Os casos pegam { $caught } de { $mutants } erros mecânicos na referência.
pack-survivors = Nenhum caso distingue estas edições do reference.rhai do original. A maioria delas não muda nada. Se alguma mudar, acrescente aos `examples` uma posição que mostre isso.
pack-survivors-house = Linhas que só rodam com outras regras da casa também aparecem aqui. Verifique-as com --house.
pack-line-dropped = (a linha é omitida)
pack-lines-swapped = (a linha troca de lugar com a seguinte)
check-only-new-rules = O que o script inicial já faz não vale pontos. A nota é por: { $rules }.
pack-sound = { $path } está em ordem.
pack-faulty = { $path } tem { $count ->
    [one] uma falha
   *[other] { $count } falhas
}.
earns-starter = O script inicial vale { $count ->
    [one] { $score } de 100
   *[other] no máximo { $score } de 100 nas { $count } variantes
}.
earns-public-answer = A resposta-modelo pública vale { $count ->
    [one] { $score } de 100
   *[other] no máximo { $score } de 100 nas { $count } variantes
}.

# As razões de um pacote, como orações.
pack-allows = a regra `{ $rule }` permite isso
pack-does-not-forbid = a regra `{ $rule }` não proíbe isso
pack-refuses = a regra `{ $rule }` não permite isso
pack-no-rule-allows = as regras deste jogo não permitem isso
pack-ends = é o que diz a regra `{ $rule }`
pack-no-rule-ends = nenhuma regra o encerra aqui
pack-next-position = a posição deveria ficar "{ $position }"

# O material dos alunos.
pack-cannot-tell = O material só tem as respostas das posições da verificação, e esta não é uma delas. Use o seu próprio script aqui.
pack-other-house-rules = O material só tem as respostas das suas próprias regras da casa. Não use --house.
pack-lesson-goal = Faça o seu script seguir cada regra da lista. O livro traz todas.
pack-lesson-page = { "#" } { $title }

    Escreva estas regras em `{ $path }`. [Esta página](../api/{ $base }.md) lista tudo o que o seu script pode usar.
    O jogo começa assim:

    ```diagram
    { $game }
    { $start }
    ```

    `rulelab check` e a janela comparam o seu script com as respostas do seu material. A nota também depende de
    posições que não estão nele.
brief-varied = As suas regras da casa são { $values }. As de um colega podem ser outras.
assignment-about-vary = Regras da casa que variam entre os alunos. Exige a semente, e então `init` exige --roster.
assignment-varied-twice = `{ $name }` varia duas vezes, ou também é fixada em `house`. Cite-a uma vez só.
assignment-vary-no-seed = `vary` sorteia as regras da casa de cada aluno a partir da semente. Acrescente `seed = ` e um número que só você saiba.
assignment-too-many-variants = Isso dá mais de { $limit } variantes. Varie menos regras da casa.
handout-needs-roster = Cada aluno deste trabalho tem suas próprias regras da casa. Acrescente --roster com a planilha do Moodle, o boletim do Canvas, ou um arquivo com um nome por linha.
handouts-bad-roster = { $path } precisa ter de 1 a { $limit } alunos. Passe a planilha do Moodle, o boletim do Canvas, ou um arquivo com um nome por linha.
handouts-not-a-name = { $path } tem "{ $line }", que é mais do que um nome. Escreva um nome por linha, ou acrescente uma primeira linha com os nomes das colunas: aluno;id
handouts-done = { $count ->
    [one] Um material, para "{ $first }", está pronto
   *[other] { $count } materiais, de "{ $first }" a "{ $last }", estão prontos
} em { $path }. Entregue a cada aluno a pasta dele. { $list } diz qual é de quem: guarde-o com você.
handouts-register = Para quem os materiais foram feitos. Guarde-o ao lado do trabalho, onde `rulelab grade` o procura.
grade-no-handout = Nenhum material foi feito para { $name }, a julgar por esse nome ou id, e por isso a variante é um palpite. Confira como a lista da turma escreve esse aluno.
grade-variant-gone = { $name } recebeu a variante "{ $variant }", que o trabalho não tem mais. Deixe `vary` e as regras da casa como estavam. Se esses materiais nunca foram entregues, apague { $path }.
flag-fits-another-variant = certo para a variante de { $names }, e não para a própria
bundle-no-vary = Um corretor automático não sabe qual variante é de quem. Tire `vary`, ou corrija o download da turma com `rulelab grade`.

# A janela.
play-pack-reference = Jogando com a referência do pacote
pack-about-grid = Um jogo de um pacote
menu-pack-reference = A referência do pacote
pack-about-variant = Uma variante de { $base }
fault-title-pack = O pacote tem um problema
fault-last-good-pack = O pacote continua como funcionou por último até você salvar a correção.
table-pack-reloaded = O pacote foi recarregado.
table-unjudged = { $state } O material não tem as respostas desta posição, então os pontos são só as jogadas do seu script.
table-unjudged-move = Seu script não deixa { $action }. O material não sabe dizer se isso está certo aqui.

# A grade.
grid-set-up = Arraste qualquer peça para qualquer casa. As peças dos cartões põem e tiram peças de todos os tipos.
grid-bad-fields = Uma posição tem as fileiras a partir de cima, separadas por /, depois w ou b, e depois cada contador. Na linha de comando, ponha entre aspas.
grid-bad-size = Um tabuleiro tem de 1 a { $limit } colunas, e de 1 a { $limit } fileiras.
grid-bad-ranks = Ela tem { $count } fileiras, e o tabuleiro tem outro número.
grid-bad-rank = A fileira { $rank }, "{ $text }", precisa cobrir tantas casas quanto a de cima.
grid-bad-letter = "{ $text }" não é uma peça. Use uma letra, maiúscula para as brancas, e números para as casas vazias.
grid-bad-counter = Um contador é um número inteiro, e "{ $text }" não é um que caiba.
grid-bad-move = "{ $text }" não é uma jogada. Escreva a2a3, a7a8q, p@d3 ou pass.
grid-bad-square = "{ $text }" não é uma casa. Elas vão de a1 a { $last }.
grid-no-square = Coluna { $file }, fileira { $rank } fica fora do tabuleiro. As colunas vão de 1 a { $files }, e as fileiras de 1 a { $ranks }.
grid-invalid-size = O tabuleiro tem { $files } colunas e { $ranks } fileiras.
grid-invalid-letter = "{ $letter }" não é uma peça deste jogo. As letras dele são: { $letters }.
grid-invalid-counters = O número de contadores depois de w ou b precisa ser { $count }.
grid-moves = a peça { $kind } andar { $from }-{ $to }
grid-moves-nothing = uma jogada ir da casa vazia { $from } a { $to }
grid-promotes = { $action } e virar { $kind }
grid-places = as { $side ->
    [white] brancas
   *[black] pretas
} porem a peça { $kind } em { $to }
grid-passes = as { $side ->
    [white] brancas
   *[black] pretas
} passarem a vez
grid-forced-pass = As { $side ->
    [white] brancas
   *[black] pretas
} só podem passar a vez.
grid-next-piece = { $square } deveria ficar com uma peça { $kind } das { $side ->
    [white] brancas
   *[black] pretas
}
grid-next-empty = { $square } deveria ficar vazia
grid-next-turn = a vez deveria ser das { $side ->
    [white] brancas
   *[black] pretas
}
grid-legend-sides = As maiúsculas são das brancas.
grid-card-pieces = No tabuleiro: { $count }
grid-pass = Passar
