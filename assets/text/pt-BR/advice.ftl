# Warnings. Each says what to write instead.
word-warning = aviso
warn-lost-parameter = `{ $name }` é uma cópia do que foi passado à função, então esta mudança se perde. Termine a função com `{ $name }`, e guarde o resultado na chamada: `x = f(x);`.
warn-lost-loop = `{ $name }` é a cópia que o laço faz de um item, então esta mudança se perde. Mude o item onde ele fica guardado, como em `itens[i] = ...;`.
warn-lost-copy = `{ $name }` é uma cópia, e nada a usa depois desta mudança. Mude o original, ou ponha a cópia de volta: `original = { $name };`.
warn-lost-property = `.{ $name }` dá uma cópia, então esta mudança se perde. Guarde o valor em uma variável, mude-a e ponha-a de volta no lugar.
warn-hidden = Este `let` cria uma segunda `{ $name }`, que acaba com o bloco, e a primeira fica como estava. Para mudar a primeira, escreva `{ $name } = ...;` sem `let`.
warn-dropped-comparison = `==` só compara, e a resposta é descartada. Para dar um valor, escreva um `=` só. Para responder com ela, escreva `return` antes.
warn-dropped-sum = Esta conta é feita e descartada. Para mudar a variável, escreva `{ $operator }=`.
warn-dropped-call = O resultado de `{ $name }` é descartado, e uma função não muda o que recebe. Guarde o resultado, como em `x = { $name }(x, ...);`, ou escreva `return` antes.
warn-dropped-result = `{ $name }` não muda nada, e o resultado é descartado. Guarde-o com `=`, ponha-o em um array com `push` ou devolva-o com `return`.
warn-dropped-value = Este valor é descartado, e o código continua. Só o último valor de uma função é o resultado dela: em qualquer outro lugar, escreva `return` antes.
warn-in-place = `{ $name }` muda o que está antes do ponto e não devolve nada, `()`. Chame-o em uma linha só dele, e depois use essa variável.
warn-quoted = Entre aspas, "{ $text }" é um texto, então isto nunca é igual. Escreva `{ $text }` sem aspas.
warn-word = Isto nunca pode ser "{ $text }". Escreva "{ $word }".
warn-words = `{ $name }` nunca pode ser "{ $text }". Compare com um destes: { $words }.
warn-switch = O `switch` só casa texto com texto, então nenhum destes ramos é escolhido. Dê a ele uma propriedade que seja texto, ou escreva `switch valor.to_string()`.
warn-number-index = Isto é um número, e `[...]` em um número dá um dos seus bits. Use `[...]` em um array, ou tire-o.
warn-unreachable = Esta linha nunca roda, pois o código acima sempre sai antes. Mova-a para antes do `return`, `break` ou `continue`, ou ponha este em um `if`.
warn-no-return = `{ $name }` termina aqui sem resultado, então devolve nada, `()`. Escreva o resultado na última linha.
warn-some-return = `{ $name }` pode chegar aqui sem resultado, e então devolve nada, `()`. Escreva na última linha o resultado para todos os outros casos.
warn-no-property = Nada neste jogo nem no seu script tem `.{ $name }`. Confira o nome na página da API do jogo.
warn-out-of-scope = `{ $name }` acabou junto com as chaves dentro das quais foi criada. Ponha o `let` antes delas, e dentro escreva só `{ $name } = ...;`.

# Suspects. None gives the mended text.
suspect-proven = Uma pequena mudança nesta linha conserta `{ $rule }`. { $nudge }
suspect-loads = Com uma pequena mudança nesta linha, o script carrega. { $nudge }
suspect-spread = Esta linha precisa de uma pequena mudança, e outra também. { $nudge }
suspect-stopped = Um palpite: o script para nesta linha, mas a causa pode estar em um valor criado antes.
suspect-warned = Um palpite: esta linha tem um aviso.
suspect-ran = Outro palpite: esta linha também roda quando `{ $rule }` dá errado.
suspect-missing = Parece faltar código para `{ $rule }` em `{ $function }`, ou no que ela chama. A linha é um palpite.
nudge-comparison = Olhe a comparação.
nudge-logic = Olhe como as condições estão ligadas.
nudge-arithmetic = Olhe a conta.
nudge-assignment = Olhe o que recebe um valor aqui, e como.
nudge-number = Olhe os números.
nudge-truth = Olhe o sim ou não que ela dá.
nudge-loop-exit = Olhe quando o laço continua, e quando para.
nudge-range = Olhe onde o intervalo termina.
nudge-arguments = Olhe a ordem dos valores entre parênteses ou colchetes.
nudge-order = Olhe onde ela fica entre as linhas e as chaves ao redor.
nudge-name = Olhe os nomes: cada um é o que você quer dizer?
nudge-property = Olhe o que ela pede ao jogo.
nudge-text = Olhe o que está entre aspas, e o que não está.
nudge-not = Olhe o sentido da condição.
nudge-grouping = Olhe qual parte é calculada primeiro.
nudge-clause = Olhe cada parte da condição, uma por vez.
nudge-guard = Algum valor aqui pode ser nada, `()`?
nudge-else = Olhe quais destes testes podem valer juntos.
nudge-return = Olhe se a função termina aqui.
nudge-result = Olhe o que a função devolve.
nudge-dropped-result = Olhe o que acontece com o resultado da chamada.
nudge-statement = As regras pedem tudo o que ela faz?
nudge-let = Olhe onde a variável é criada.
nudge-punctuation = Procure um parêntese, uma chave, aspas ou um ponto e vírgula que falta ou sobra.
nudge-habit = Algo aqui está escrito como em outra linguagem.
nudge-function-name = Olhe o nome da função.
suspect-ran-first = Um palpite: `{ $rule }` falha quando esta linha roda. Ou pode faltar código em `{ $function }`.

# Warnings about conditions, loops and other languages' habits.
warn-always-true = Todo valor é diferente de um destes, então isto é sempre verdadeiro. Para excluir os dois, escreva `&&`.
warn-never-both = Nenhum valor é igual aos dois, então isto nunca é verdadeiro. Para aceitar qualquer um deles, escreva `||`.
warn-not-found = `index_of` dá -1 para o que não encontra, e nunca `()`. Compare com `-1`.
warn-one-round = Este laço sempre sai na primeira volta. Tire dele o último `return`, e ponha-o depois do `{"}"}`.
warn-backwards = Um intervalo nunca conta para trás, então este é vazio. Escreva `range(8, 0, -1)` para ir de 8 a 1.
warn-range-in-array = Este array tem um só item, o próprio intervalo. Escreva o intervalo sem `[...]`.
warn-caret = `^` não é potência: ele mistura os bits de dois números. Escreva `**`.
warn-equals-plus = `=+` dá este valor à variável, e não soma nada. Escreva `+=`.
warn-template = `${"{"}...{"}"}` só é preenchido entre crases. Use-as no lugar das aspas, ou junte as partes com `+`.
warn-for-each = `for_each` dá à closure o número do item, e não o item. Escreva `for item in itens {"{"} ... {"}"}`.
warn-bare-return = Este `return` devolve nada, `()`, mas `{ $name }` precisa de um resultado. Escreva o resultado depois de `return`.
suspect-others = Outras linhas para olhar, como palpite: { $lines }.
warn-no-such-word = `{ $name }` não aceita "{ $text }". Aceita: { $words }.
