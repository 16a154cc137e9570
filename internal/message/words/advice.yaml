# What a person should do about a reason. Keys and fields are as in reasons.yaml.

MissingPermission:
  en: add the line ${Permission|code} to the workflow's permissions.
  ru: добавьте строку ${Permission|code} в раздел permissions этого workflow.
NoBudget:
  en: nothing; once the limit has reset, the next run for a push or a schedule continues the work. If this keeps happening, lower max-prs.
  ru: ничего. Когда лимит обновится, работу продолжит ближайший запуск по push или по расписанию. Если это повторяется, уменьшите max-prs.
ScanCutShort:
  en: nothing; once the limit has reset, the next run for a push or a schedule reads the rest. If this keeps happening, lower window-days or run the workflow less often.
  ru: ничего. Когда лимит обновится, остальное прочитает ближайший запуск по push или по расписанию. Если это повторяется, уменьшите window-days или запускайте workflow реже.
DamagedList:
  en: edit the list, or label the pull request no-tail.
  ru: поправьте список или поставьте на PR метку no-tail.
IssueDamaged:
  en: "restore the original title and body of issue #${Issue}, and leave them so until the next run has ended. Or drop the finding with its pp:tail-drop line."
  ru: "верните заявке #${Issue} исходные заголовок и текст и не меняйте их, пока не пройдёт следующий запуск. Либо снимите пункт строкой pp:tail-drop."
issues off:
  en: turn Issues on in the repository's settings.
  ru: включите Issues в настройках репозитория.
locked:
  en: unlock the conversation, or label the pull request no-tail.
  ru: разблокируйте обсуждение PR или поставьте на него метку no-tail.
NoProof: &by-hand
  en: file the missing issues yourself, then label the pull request no-tail. Editing the review does not help, because an edited review does not count.
  ru: "заведите недостающие заявки сами и поставьте на PR метку no-tail. Править заключение бесполезно: после правки оно не учитывается."
ProofLostMidway: *by-hand
DamagedReview: *by-hand
