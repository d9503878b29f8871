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
assignment-about-house = Uma regra da casa muda o que é certo, e a resposta publicada deixa de passar.
assignment-about-language = Do material e dos relatórios: "en" ou "pt-BR".
assignment-about-help = Se o material oferece as dicas e as soluções das lições. Ambas são públicas de qualquer forma.
assignment-about-seed = Uma semente privada acrescenta posições que os alunos não viram. Não entregue este arquivo a eles.

# Reading one.
word-lesson-of-game = uma lição deste jogo
assignment-nothing-counts = Nenhuma regra vale nota: cada uma tem peso 0, ou já passa no script inicial. Inclua outra regra, comece de uma lição anterior, ou use uma regra da casa.
assignment-two-starts = Há também um `starter`. Deixe só um entre `start` e `starter`.
assignment-exam-build = Esse script é a solução de uma lição, e esta cópia do rulelab não tem soluções. Use o programa completo.
assignment-weight-uncounted = `{ $rule }` tem peso, mas não está entre as regras que valem nota. Inclua-a em `rules`, ou tire o peso.
assignment-bad-weight = Um peso é um número de 0 a { $limit }.
assignment-bad-points = `points` é um número maior que 0, de no máximo { $limit }.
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
bundle-done-vpl = { $path } foi criado. Ponha os três arquivos em "Arquivos de execução", e marque rulelab-grader e assignment.toml em "Arquivos a manter durante a execução". Ponha o limite de memória em 512 MB.
bundle-no-zip = Um pacote é um zip. Termine o nome { $path } com .zip.
assignment-passes-by-luck = Com estas regras da casa, o script inicial passa em `{ $rule }` por acaso, e a resposta publicada não perderia nada. Comece de uma lição posterior, ou liste em `given` as regras que não valem nada.
bundle-not-static = { $path } não é a versão estática, então pode não rodar na plataforma e pode conter as respostas. Prefira o rulelab-grader.
handout-no-lessons = Nenhuma lição ensina as regras de { $game } que contam, e o material dos alunos precisa de uma. Entregue um script: `rulelab grade` não precisa de lições.
