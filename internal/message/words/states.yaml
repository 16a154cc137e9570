# The states that the report gives. An issue's number may follow an item's.

pull request blocked:
  en: needs a human
  ru: нужен человек
pull request done:
  en: done
  ru: разобран
pull request failed:
  en: failed
  ru: ошибка
pull request ignored:
  en: nothing to file
  ru: заводить нечего
pull request open:
  en: not merged yet
  ru: ещё не влит
pull request remaining:
  en: has findings left
  ru: остались неразобранные пункты
pull request skipped:
  en: skipped
  ru: пропущен
item blocked:
  en: needs a human
  ru: нужен человек
item cancelled:
  en: interrupted
  ru: работа прервана
item created:
  en: filed as
  ru: заведена заявка
item dropped:
  en: dropped
  ru: заявка не нужна
item failed:
  en: failed
  ru: ошибка
item linked:
  en: already has issue
  ru: уже есть заявка
item offered:
  en: offered
  ru: предложено завести заявку
item planned:
  en: would be filed
  ru: была бы заведена заявка
item stale:
  en: needs no issue
  ru: заявка не нужна
item stopped:
  en: not started
  ru: работа не начата
item waiting:
  en: not filed
  ru: заявка не заведена
