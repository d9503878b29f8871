# Help.
help-assignment = Escreve um trabalho, ou o empacota para um corretor automático
help-assignment-new = Escreve um arquivo de trabalho, para editar
help-assignment-file = O arquivo do trabalho
help-assignment-bundle = Empacota um trabalho para o Gradescope ou o Moodle VPL
help-bundle-platform = Onde ele vai rodar
help-bundle-out = O zip a escrever
help-bundle-program = O executável estático para Linux, em vez do rulelab-grader ao lado deste programa
help-init-assignment = Cria o material deste trabalho, para os alunos

# The comments of a new assignment.
assignment-about-title = Os alunos veem o título. Para o Canvas, use o nome que o trabalho tem lá.
assignment-about-lessons = O que vale nota: as regras destas lições, e as que `rules` acrescentar.
assignment-about-weights = Cada regra tem peso 1, a menos que apareça aqui.
assignment-about-points = Quanto vale a nota máxima.
assignment-about-start = Os alunos recebem o script do início desta lição, ou o pronto ("finished"). As regras em que ele já passa não valem nota.
assignment-about-house = Uma regra da casa muda o que é certo, e uma resposta para as regras usuais deixa de passar.
assignment-about-language = Do material e dos relatórios: "en" ou "pt-BR".
assignment-about-help = Se o material oferece as dicas e as soluções das lições. As das lições embutidas são públicas de qualquer forma.
assignment-about-seed = Uma semente privada acrescenta posições que os alunos não viram. Não entregue este arquivo a eles.
assignment-about-instructions = Suas próprias palavras, que o material dos alunos mostra primeiro.
assignment-about-course = Uma pasta com suas próprias lições, no lugar das embutidas.
assignment-about-parts = O que uma pessoa avalia, em pontos dentre os de cima. As notas vão em corrections.csv.
assignment-about-late = Cada dia iniciado depois do prazo custa uma porcentagem da nota. Use o relógio da plataforma.
assignment-about-roster = Uma planilha com as colunas aluno, id, grupo e turma, para trabalhos em grupo e para monitores.
assignment-about-compare = Entregas ou resultados de turmas anteriores, onde procurar scripts parecidos.

# Reading one.
word-lesson-of-game = uma lição deste jogo
assignment-nothing-counts = Nenhuma regra vale nota: cada uma tem peso 0, ou já passa no script inicial. Inclua outra regra, comece de uma lição anterior, ou use uma regra da casa.
assignment-two-starts = Há também um `starter`. Deixe só um entre `start` e `starter`.
assignment-exam-build = Esse script é a solução de uma lição, e esta cópia do rulelab não tem soluções. Use o programa completo.
assignment-weight-uncounted = `{ $rule }` tem peso, mas não está entre as regras que valem nota. Inclua-a em `rules`, ou tire o peso.
assignment-bad-weight = Um peso é um número de 0 a { $limit }.
assignment-bad-points = `points` é um número maior que 0, de no máximo { $limit }.
assignment-bad-part = Cada parte vale mais de 0 pontos, e juntas elas precisam deixar algo dos { $points } para a verificação.
assignment-bad-percent = Uma porcentagem é um número de 0 a 100.
assignment-bad-time = `{ $text }` não é um horário que só possa ser lido de um jeito. Escreva como 2027-03-15 23:59, no relógio da plataforma e sem fuso.
assignment-exists = { $path } já existe. Indique outro arquivo.
assignment-written = { $path } foi criado. Edite-o, e depois crie o material com `rulelab init material --assignment { $path }`.

# The handout.
handout-done = O material está pronto em { $path }. Compacte-o para os alunos, que rodam `rulelab` dentro dele.
handout-folder-in-use = { $path } já tem outros arquivos, e nenhum é sobrescrito. Indique uma pasta nova para o material.
assignment-part = { $title }, parte { $number } de { $total }
assignment-done = Todas as regras passam. Parabéns! Entregue { $path }.
hints-withheld = Aqui não há dicas.
solutions-withheld = Aqui não há soluções.
hint-very-last = Essa foi a última dica.
grade-points = { $earned } de { $points } pontos
grade-provisional = { $grade } (provisório)
grade-provisional-why = A sua nota virá desta mesma verificação com mais posições, que você não viu.

# Autograders.
bundle-no-program = Não há um executável estático para Linux em { $path }. Ponha lá o rulelab-grader, de uma versão publicada ou de packaging/grader.sh, ou indique-o com --program ARQUIVO.
bundle-done-gradescope = { $path } foi criado. Envie-o como o corretor automático do trabalho, valendo { $points } pontos.
bundle-done-vpl = { $path } foi criado. Ponha os arquivos dele em "Arquivos de execução", e marque { $files } e assignment.toml em "Arquivos a manter durante a execução". Ponha os limites em 512 MB de memória e 64 MB por arquivo.
bundle-no-zip = Um pacote é um zip. Termine o nome { $path } com .zip.
bundle-other-processor = { $path } foi compilado para outro processador, e as plataformas rodam em x86-64. Pegue o rulelab-grader de uma versão publicada, ou compile-o lá com packaging/grader.sh.
bundle-no-penalty = Um corretor automático não desconta nada por atraso. Configure o prazo e o desconto na plataforma.
bundle-no-parts = O corretor automático dá no máximo { $points } pontos. Some os das partes à mão, na plataforma.
bundle-large = { $name } tem { $size } MB, e um terço a mais quando o VPL o envia. Um site com o limite usual do PHP, de 8 MB, vai recusá-lo: peça ao administrador que aumente post_max_size.
assignment-passes-by-luck = Com estas regras da casa, o script inicial passa em `{ $rule }` por acaso, e a resposta publicada não perderia nada. Comece de uma lição posterior, ou liste em `given` as regras que não valem nada.
bundle-not-static = { $path } não é a versão estática, então pode não rodar na plataforma e pode conter as respostas. Prefira o rulelab-grader.
handout-no-lessons = Nenhuma lição ensina as regras de { $game } que contam, e o material dos alunos precisa de uma. Entregue um script: `rulelab grade` não precisa de lições.

# Os termos do trabalho, como os alunos os leem.
brief-house-rule = Regra da casa para `{ $rule }`, digam o que disserem as lições: { $text }
brief-goal = (Regra da casa: veja o Livro.) { $goal }
brief-part = Avaliado por uma pessoa: { $name }, { $points } dos { $most } pontos.
brief-late = O prazo é { $deadline }. Cada dia iniciado depois dele custa { $percent }% da nota, até { $most }%.
assignment-about-slip-cost = Recomendado. Um script que até três pequenas mudanças consertam fica com a nota consertada, menos este tanto de 100 por mudança.
    Sem isto, um parêntese que falta dá zero.
assignment-bad-slip-cost = `slip_cost` é o que cada pequena mudança tira de uma nota de 100. Escreva um número de 0 a 100, como 10.
brief-slip-cost = Na correção, um pequeno deslize que possa ser consertado automaticamente custa no máximo { $cost }% da nota da verificação. A sua própria verificação não conta com isso.
assignment-about-strength = Os pontos que vale a força dos testes do próprio aluno. Eles saem de `points`.
assignment-bad-strength = `strength` deve ser maior que 0 e menor que os { $points } pontos do trabalho.
assignment-strength-house = Os scripts errados de um jogo embutido têm as regras de sempre, então `strength` não combina com `house` nem com `vary`. Escreva a variante como um pacote.
brief-strength = Entregue também os seus testes, `tests/{ $game }.rhai`. A força deles vale { $points } dos { $most } pontos, e `rulelab test { $game } --strength` a mede.
brief-strength-sealed = Entregue também os seus testes, `tests/{ $game }.rhai`. A força deles vale { $points } dos { $most } pontos. Ela é medida na correção.
bundle-no-answers = O programa de um pacote de correção não tem respostas, então não julga testes nem os exercícios embutidos. Baixe as entregas e use `rulelab grade`.
