#!/bin/sh
# Opens the hall on macOS or Linux, fetching uv first if it is missing and the user agrees.

locale=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-$(defaults read -g AppleLocale 2>/dev/null)}}}}
case $locale in
cs*)
  ask='Dicehall potřebuje bezplatný program uv z astral.sh. Stáhnout ho teď? Napište a (ano) a stiskněte Enter:'
  declined='Nic se nestáhlo. uv si můžete nainstalovat i sami: https://docs.astral.sh/uv/'
  unfetched='Program uv se nepodařilo stáhnout. Zkontrolujte připojení, nebo ho nainstalujte sami: https://docs.astral.sh/uv/'
  preparing='Stahuje se Python a knihovny. Poprvé to trvá několik minut.'
  failed='Dicehall se zastavil. Důvod je uveden výše.'
  close='Okno zavřete klávesou Enter.'
  ;;
pl*)
  ask='Dicehall potrzebuje darmowego programu uv z astral.sh. Pobrać go teraz? Wpisz t (tak) i naciśnij Enter:'
  declined='Niczego nie pobrano. Możesz też zainstalować uv samodzielnie: https://docs.astral.sh/uv/'
  unfetched='Nie udało się pobrać uv. Sprawdź połączenie albo zainstaluj go samodzielnie: https://docs.astral.sh/uv/'
  preparing='Trwa pobieranie Pythona i bibliotek. Za pierwszym razem zajmuje to kilka minut.'
  failed='Dicehall przestał działać. Przyczyna jest podana wyżej.'
  close='Naciśnij Enter, aby zamknąć okno.'
  ;;
ru*)
  ask='Для Dicehall нужна бесплатная программа uv с astral.sh. Скачать её сейчас? Введите д (да) и нажмите Enter:'
  declined='Ничего не скачано. uv можно установить и самостоятельно: https://docs.astral.sh/uv/'
  unfetched='Не удалось скачать uv. Проверьте подключение или установите её самостоятельно: https://docs.astral.sh/uv/'
  preparing='Скачиваются Python и библиотеки. В первый раз это занимает несколько минут.'
  failed='Dicehall остановился. Причина указана выше.'
  close='Нажмите Enter, чтобы закрыть окно.'
  ;;
*)
  ask='Dicehall needs uv, a free program from astral.sh. Download it now? Type y (yes) and press Enter:'
  declined='Nothing was downloaded. You can also install uv yourself: https://docs.astral.sh/uv/'
  unfetched='uv could not be downloaded. Check your connection, or install it yourself: https://docs.astral.sh/uv/'
  preparing='Downloading Python and the libraries. The first time, this takes a few minutes.'
  failed='Dicehall has stopped. The reason is given above.'
  close='Press Enter to close this window.'
  ;;
esac

# The window goes when this script ends, and the reason would go with it.
stop() {
  printf '\n%s\n%s\n' "$1" "$close" >&2
  read -r _
  exit 1
}

download() {
  if command -v curl >/dev/null; then curl -LsSf "$1"; else wget -qO- "$1"; fi
}

# Relative paths, because uv splits the path of a constraints file at its spaces.
dicehall() {
  network=$1
  shift
  uv tool run ${network:+"$network"} --python "${UV_PYTHON:-3.13}" --constraints requirements.lock --from . dicehall "$@"
}

CDPATH='' cd -- "$(dirname -- "$0")/.." || stop "$failed"
# A double click does not read the shell's profile.
PATH=$PATH:$HOME/.local/bin

if ! command -v uv >/dev/null; then
  printf '%s ' "$ask"
  read -r answer
  case $answer in
  [yYaAtT] | [yY][eE][sS] | [aA][nN][oO] | [tT][aA][kK] | д | Д | да | Да | ДА) ;;
  *) stop "$declined" ;;
  esac
  # All of it is fetched before any is run.
  installer=$(download https://astral.sh/uv/install.sh) || stop "$unfetched"
  printf '%s\n' "$installer" | UV_INSTALL_DIR=$HOME/.local/bin UV_NO_MODIFY_PATH=1 sh
  command -v uv >/dev/null || stop "$unfetched"
fi

# Once it is set up, the hall opens with no internet.
if dicehall --offline --version >/dev/null 2>&1; then
  dicehall --offline "$@"
else
  printf '%s\n' "$preparing"
  dicehall '' "$@"
fi
case $? in
0 | 130 | 143) ;; # It was closed on purpose.
*) stop "$failed" ;;
esac
