# Kinds of value.
type-nothing = nada, `()`
type-number = um número
type-bool = true ou false
type-char = um caractere
type-text = um texto
type-array = um array
type-map = um mapa
type-other = um `{ $name }`

# The file.
script-empty = O script está vazio. Escreva as funções dele e lembre-se de salvar.
script-binary = Este arquivo não é texto simples. Escreva o script em um editor de código, não em um processador de texto, e salve como UTF-8.
script-too-big = Este arquivo tem mais de { $limit } KB, o máximo para um script. Confira se é o arquivo certo.
script-missing-function = O script não tem a função `{ $wanted }`. Acrescente `fn { $wanted } {"{"} ... {"}"}`.
script-misnamed-function = O script não tem a função `{ $wanted }`. Se `{ $found }` era para ser ela, corrija o nome.
script-parameters = `{ $name }` deve receber { $count ->
    [0] zero parâmetros
    [one] 1 parâmetro
   *[other] { $count } parâmetros
}. Escreva `fn { $wanted }`.

# Syntax.
script-forbidden = Scripts não podem usar `{ $word }`. Escreva todo o seu código neste único arquivo, em funções.
syntax-reserved = Rhai reserva a palavra `{ $word }`. Escolha outro nome.
syntax-nested-function = Uma função não pode começar aqui. Feche antes a de cima com `{"}"}`.
syntax-missing = Falta um `{ $token }` aqui, ou logo antes.
syntax-semicolon = Falta um `;` no fim deste comando.
syntax-brace = A chave `{"{"}` desta linha nunca é fechada. Acrescente um `{"}"}` onde o bloco termina.
syntax-block = Falta um `{"{"}` aqui. Todo bloco precisa de chaves, mesmo com um só comando: `if a > b {"{"} ... {"}"}`.
syntax-extra = Este `{ $token }` não tem um `{ $opener }` para fechar. Remova-o, ou acrescente o `{ $opener }` que falta antes dele.
syntax-condition = Isto precisa ser true ou false. Escreva cada comparação por inteiro, com `==`: `x == 1 || x == 2`.
syntax-assignment = O lado esquerdo deste `=` não pode receber um valor. Para comparar, escreva `==`. Para criar uma variável, escreva `let nome = ...;`.
syntax-open-string = Este texto nunca é fechado. Acrescente `"` no fim dele.
syntax-unexpected = `{ $text }` não pode ficar aqui. Procure algo faltando ou sobrando logo antes.
syntax-twice = A função `{ $name }` foi escrita duas vezes. Remova ou renomeie uma delas.
syntax-too-deep = Isto está aninhado demais. Divida em passos ou funções menores.

# Limits.
script-endless = O script não terminou: deu passos demais, e os últimos perto desta linha. Se é um laço, alguma coisa nele muda a cada volta? Se é uma chamada, ela é feita vezes demais?
script-recursion = As funções se chamaram em mais de { $limit } níveis. Uma função que chama a si mesma precisa de um caso em que para.
script-memory = O script usou memória demais. Procure um array, um texto ou um mapa que cresce sem parar.
script-printing = O script imprimiu mais de { $limit } linhas em uma chamada. Procure um `print` em um laço que não acaba.
script-clock = O script ainda rodava quando o tempo acabou. Procure um laço que não acaba.
script-exhausted = O script faz tanto trabalho que a verificação não pôde terminar. Procure laços que repetem muito mais do que precisam.
script-too-deep-here = As funções se chamaram em mais níveis do que este navegador permite. Uma função que chama a si mesma precisa de um caso em que para. Se a sua já tem, tente o programa de computador, que permite mais, ou procure um array ou um mapa que é posto dentro de si mesmo repetidas vezes.
script-died = O script teve de ser interrompido. Procure um array ou um mapa que é posto dentro de si mesmo repetidas vezes.
script-too-many-moves = `legal_moves` devolveu mais de { $limit } jogadas diferentes. Nenhuma posição tem tantas.
script-sleep = Scripts não podem usar `sleep`. As regras só respondem perguntas; quem espera é a janela. Remova esta chamada.
script-more-lines = … e mais { $count ->
    [one] 1 linha
   *[other] { $count } linhas
}

# What the functions return.
script-return-moves = `legal_moves` deve devolver um array de jogadas, mas devolveu { $found }. Termine a função com o nome do array sozinho em uma linha.
script-return-move = O array de `legal_moves` deve conter só jogadas, mas contém { $found }. Para juntar dois arrays, use `+=` e não `push`.
script-return-state = `apply` deve devolver o próximo estado, mas devolveu { $found }. Termine a função com `state` sozinho em uma linha.
script-return-outcome = `outcome` deve devolver `()` enquanto o jogo continua, ou um texto como "{ $example }", mas devolveu { $found }.
script-bad-outcome = `outcome` deve devolver `()` enquanto o jogo continua e, senão, como ele terminou. { $why }
script-bad-text = O script devolveu o texto "{ $text }", que não pode ser lido. { $why }

# While it runs.
script-compare = Isto compara { $one } com { $other }, que nunca podem coincidir. Compare duas coisas do mesmo tipo.
script-no-variable = Não existe a variável `{ $name }` aqui. Uma variável nova precisa de `let`, como em `let { $name } = ...;`, e um texto precisa de aspas.
script-hidden-variable = As funções não enxergam `{ $name }`, criada com `let` fora delas. Use `const`, ou passe-a como argumento.
script-constant = `{ $name }` é uma constante e não pode mudar. Copie-a para uma variável com `let`.
script-no-function = Não existe a função `{ $name }`.
script-arguments = `{ $wanted }` é chamada aqui com { $count ->
    [1] 1 argumento
   *[other] { $count } argumentos
}. Passe um para cada parâmetro, todos dentro dos parênteses.
script-argument-types = `{ $wanted }` não pode ser usada com estes valores: { $given }.
script-operator = `{ $operator }` não pode ser usado com estes valores: { $given }.
script-is-property = `{ $name }` é uma propriedade, não uma função. Escreva `.{ $name }` sem parênteses.
script-is-function = `{ $name }` é uma função e precisa de parênteses: `{ $wanted }`.
script-no-property = Não existe `.{ $name }` em { $owner }.
script-property-list = Não existe `.{ $name }` em { $owner }. Existem estes: { $names }.
script-property-of-another = Não existe `.{ $name }` em { $owner }, mas existe em { $other }. Confira o que vem antes do ponto.
script-property-of-nothing = Isto pede `.{ $name }` de nada, `()`, como o conteúdo de um lugar vazio. Teste antes com `!= ()`.
script-read-only = O `.{ $name }` de { $owner } pode ser lido, mas não alterado.
script-set-type = `.{ $name }` não aceita esse tipo de valor. Escreva `{ $wanted }`.
script-no-key = Este mapa não tem a chave `{ $name }`. Confira a grafia, ou teste antes com `"{ $name }" in mapa`.
script-no-index = `[...]` não pode ser usado assim em { $owner }.
script-index-type = `[...]` recebeu o tipo errado de valor aqui. O uso é `{ $wanted }`.
script-wrong-type = Isto deveria ser { $wanted }, mas é { $found }.
script-condition = Isto deveria ser true ou false, mas é { $found }. Escreva uma comparação, como `total > 0` ou `item != ()`.
script-forgotten-result = { $message } O `()` pode vir de uma função sua que não termina com o resultado, de uma chamada como `sort`, que não devolve nada, ou de uma chave que o mapa não tem.
script-bounds = Não existe o item { $index } entre { $count ->
    [1] 1 item
   *[other] { $count } itens
}. O primeiro é o número 0.
script-for = `for` precisa de um array ou de um intervalo depois de `in`, como `0..4`. Para um mapa, escreva `mapa.keys()`.
script-zero = Isto divide por zero.
script-overflow = Este número ficou grande demais. Procure um laço que não acaba.
script-other = O script não consegue fazer o que esta linha pede. Divida a linha em passos menores e mostre cada valor com `print`.
script-race = Uma closure aqui usa a mesma variável em que a cadeia de chamadas começa, o que Rhai não consegue fazer. Guarde a primeira parte em uma variável com `let` e depois use a closure nela.

# Habits from other languages.
habit-instead = Em Rhai não existe `{ $found }`. Escreva `{ $wanted }` no lugar.
habit-curly-quotes = Estas aspas são curvas, como as de slides e processadores de texto. Apague-as e digite aspas retas: `"`.
habit-odd-space = Há um caractere invisível aqui, que costuma vir colado de um slide ou de um site. Apague-o e digite um espaço comum.
habit-dash = Isto é um travessão, como os de slides e processadores de texto. Apague-o e digite `-`.
habit-single-quotes = Entre aspas simples cabe só um caractere. Um texto vai entre aspas duplas: `"assim"`.
habit-comment = Em Rhai, um comentário começa com `//`, e não com `#`.
habit-capital = As palavras de Rhai não levam maiúscula. Escreva `if`, `else`, `for`, `while`, `return`, `let` e `fn` em minúsculas.
habit-nothing = Em Rhai, "nenhum valor" se escreve `()`, como em `if item == ()`.
habit-arrow = `=>` só se usa em um `switch`. Para "maior ou igual", escreva `>=`; para uma closure, `|x| ...`.
habit-new = Em Rhai não existe `new`. Escreva `[]` para um array vazio, ou chame uma função que cria o valor, como `new_move(...)`.
habit-format = Em Rhai não existe `f"..."`. Junte as partes com `+`, como em `"total: " + total`.
habit-print = Para mostrar um valor, escreva `print(valor);`. Junte vários com `+`, como em `print("total: " + total);`.
habit-counting-for = Em Rhai não existe `for (...; ...; ...)`. Para contar de 0 a 3, escreva `for i in 0..4 {"{"} ... {"}"}`.
habit-for-each = Escreva este laço com `in`, sem parênteses e sem tipo: `for item in itens {"{"} ... {"}"}`.
habit-comprehension = Um `for` não pode ficar dentro de `[...]`. Comece com `let itens = [];` e chame `itens.push(...)` em um laço.
habit-equals = Um `=` sozinho dá um valor a uma variável. Para comparar, escreva `==`.
habit-choice = Para escolher entre dois valores, escreva `if condição {"{"} a {"}"} else {"{"} b {"}"}`.
habit-switch = Cada ramo de um `switch` se escreve `valor => resultado,` sem `case` nem `break`. O ramo dos demais valores é `_ => resultado`.
habit-function = Uma função começa só com `fn` e não leva tipos: `fn nome(a, b) {"{"} ... {"}"}`.
habit-parameter = Parâmetros não levam tipo. Escreva só os nomes, separados por vírgulas: `fn nome(a, b)`.
habit-variable = Variáveis são criadas sem tipo. Escreva `let nome = valor;`.
habit-colon = Um bloco não começa com `:`. Ponha `{"{"}` no lugar, e `{"}"}` onde o bloco termina.
habit-map = Um mapa começa com `#{"{"}`, como em `#{"{"} verde: 1, azul: 2 {"}"}`.
habit-tuple = Parênteses sozinhos não guardam vários valores. Escreva um array, `[a, b]`, ou ponha antes deles o nome de uma função.
habit-push = Para acrescentar um item no fim, escreva `.push(item)`, e não `.{ $name }(item)`.
habit-count = Para saber o tamanho de { $owner }, escreva `.{ $wanted }()`.
habit-len = `len` não sabe contar { $owner }. Passe um array ou um texto, como em `len(itens)`.
script-no-dot = As suas próprias funções são chamadas sem ponto. Ponha todos os argumentos dentro dos parênteses: `{ $wanted }`.
script-no-dot-array = `.{ $name }(...)` serve para arrays, e o que está antes deste ponto não é um. Use-o em um array, como `stack.items`. A sua própria `{ $wanted }` é chamada sem ponto.

# Falhas nossas.
host-lost-worker = O processo que executa scripts foi interrompido por fora, ou falta memória no computador. Feche alguns programas e tente de novo.
host-panicked = O próprio rulelab falhou ({ $detail }). Por favor, relate isso, junto com o script.
host-no-verdict = A verificação não pôde terminar, sem culpa do script, e por isso não há nota. { $why }

# Rarer errors.
type-closure = uma closure
type-range = um intervalo
type-unnamed = um valor que só o `for` percorre
syntax-escape = Em um texto, `\` começa um caractere especial, como `\t`. Para o próprio sinal, escreva `\\`.
syntax-number = `{ $text }` não é um número que caiba no Rhai, e um nome não pode começar com um algarismo.
syntax-wrong-kind = Este tipo de valor não pode ficar aqui. `[...]` recebe um número depois de um array ou de um texto, e um texto depois de um mapa.
syntax-case = Antes de `=>`, um `switch` só aceita um número ou texto escrito por extenso, e nenhum nome, nem o de uma constante. Escreva o próprio valor, ou use `if` e `==`.
syntax-case-order = Em um `switch`, vêm primeiro os números, depois os intervalos e por último `_`, que não tem `if`.
syntax-value = Falta um valor aqui. Escreva um, ou tire o sinal que vem antes.
syntax-name = Falta um nome aqui. Um nome começa com uma letra.
syntax-name-twice = `{ $name }` aparece duas vezes aqui. Tire ou renomeie um.
syntax-parameters = Uma função precisa de parênteses, mesmo sem parâmetros: `fn { $name }() {"{"} ... {"}"}`.
syntax-outside-loop = `{ $word }` só funciona dentro de um laço. Para sair de uma função, escreva `return`.
script-many-calls = O script deu passos demais, em chamadas a partir desta linha. Uma função que chama a si mesma duas vezes dobra o trabalho a cada nível: tente um número menor, ou guarde os resultados em um array.
script-threw = O script lançou { $found } com `throw`, e nada o capturou. Para dar um resultado, escreva `return`.
script-key-type = A chave de um mapa deve ser um texto, mas isto é { $found }. Escreva `mapa[chave.to_string()]`.
script-changes-constant = `{ $name }` mudaria uma constante. Antes, copie-a para uma variável com `let`.
script-this = Não há `this` aqui. Dê à função um parâmetro para o valor.
script-module = Não existe `{ $name }::` em um script. Escreva só o nome.
script-bad-name = Este texto não pode ser lido como a chamada precisa. Mostre-o com `print` e veja o que ele contém.
script-not-a-number = O texto "{ $text }" não é um número. Antes, tire tudo o que não for algarismo.
script-zero-step = Um intervalo não pode andar em passos de 0. Dê outro passo, como 1 ou -1.
script-arithmetic = Não dá para fazer esta conta com estes números. Procure uma potência ou um deslocamento negativo ou grande demais.
script-call-closure = `{ $name }` é uma variável. Se ela guarda uma closure, chame-a com `{ $name }.call(...)`.
script-closure-arguments = Esta closure recebe mais ou menos valores do que tem parâmetros. Escreva um nome entre os seus `|...|` para cada um.
script-sort-kind = `sort()` só ordena números e textos, e aqui cada item é { $found }. Diga por qual número ordenar, como `sort(|a, b| a.rank - b.rank)` faz com casas e cartas.
script-sort-mixed = `sort()` não ordena itens de tipos diferentes. Mostre o array com `print` e veja qual é o diferente.
script-sort-failed = A comparação dada a `sort` falha ou não dá uma ordem, então o array não foi ordenado. Ela deve dar um número, como `|a, b| a - b`. Experimente-a sozinha com dois itens.
script-remark = (aviso) { $why }
habit-outside = Não existe a função `{ $name }`: scripts não têm relógio, sorteio nem teclado, para que deem sempre a mesma resposta. Tire a chamada, ou escreva um valor no lugar.
type-decimal = um número com ponto decimal
script-open-comment = O comentário que começa com `/*` aqui nunca é fechado. Acrescente `*/` onde ele termina.
