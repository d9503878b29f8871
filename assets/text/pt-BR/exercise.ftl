# For students.
exercise-wrong = `{ $call }` devolve { $got }, mas devia devolver { $wanted }.
exercise-returns-nothing = `{ $call }` não devolve nada, `{ $got }`, mas devia devolver { $wanted }. A resposta de uma função é o valor da última linha dela.
exercise-stops = `{ $call }` parou com um erro. { $why }
exercise-missing = Seu script não tem a função `{ $heading }`. Escreva `fn { $heading }`, com exatamente esses parâmetros.
exercise-not-recursive = `{ $name }` dá as respostas certas, mas este exercício pede uma função que chame a si mesma.
function-missing = { $count ->
    [1] Seu script não tem uma função `{ $name }` com um parâmetro.
   *[other] Seu script não tem uma função `{ $name }` com { $count } parâmetros.
    }
company-rules-stop = As regras que ele chama pararam. { $why }
company-illegal-move = `apply` só aceita uma jogada válida, e { $action } não é uma em { $position }.
company-no-move = Aqui é preciso uma jogada, ou o texto dela entre aspas.

# For authors.
word-parameter = parâmetro
word-drawn-kind = tipo de argumento
exercise-no-function = `arguments`, `recursive` e `any_order` são para uma regra com `function`.
exercise-bad-function = "{ $text }" não é o cabeçalho de uma função. Escreva como em "region(state, square)".
exercise-no-values = O parâmetro `{ $name }` precisa de valores, como em arguments.{ $name } = [0, 1, 2], ou de um tipo a sortear, como em arguments.{ $name } = "square".
exercise-bad-values = Os valores de `{ $name }` devem ser um array de 1 a { $limit } números inteiros, textos, booleanos ou arrays deles.
exercise-base-id = `{ $rule }` é uma regra do jogo base. Dê outro id ao exercício.
exercise-reference-fails = A referência não responde a nenhuma chamada do exercício `{ $rule }`. { $why }
exercise-no-call = Nenhuma posição do jogo tem os argumentos que o exercício `{ $rule }` recebe.
exercise-one-answer = A referência dá { $answer } em todas as chamadas do exercício `{ $rule }`, então um script nem precisa calcular. Acrescente `examples`.
