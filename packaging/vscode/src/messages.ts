// Not vscode.l10n: old editors lack it, and it needs a language pack, which an offline lab seldom has.
import * as vscode from "vscode";

const english = {
  notFound: "To find mistakes as you type, the editor needs to know where the rulelab program is.",
  notStarted: (program: string) =>
    `Could not start ${program}. It may have moved, or be an old rulelab or another program.`,
  choose: "Choose the rulelab program",
};

const portuguese: typeof english = {
  notFound: "Para apontar erros enquanto você digita, o editor precisa saber onde está o programa rulelab.",
  notStarted: (program) =>
    `Não foi possível iniciar ${program}. Ele pode ter mudado de lugar, ou ser um rulelab antigo ou outro programa.`,
  choose: "Escolher o programa rulelab",
};

export function messagesIn(language: string | undefined): typeof english {
  const systemLanguage = Intl.DateTimeFormat().resolvedOptions().locale;
  const candidates = language ? [language] : [vscode.env.language, systemLanguage];
  return candidates.some((candidate) => candidate.startsWith("pt")) ? portuguese : english;
}
