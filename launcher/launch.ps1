# Opens the hall on Windows, fetching uv first if it is missing and the user agrees.
# Windows PowerShell reads this file as UTF-8 only while it starts with a byte order mark.

$texts = @{
    cs = @{
        ask = 'Dicehall potřebuje bezplatný program uv z astral.sh. Stáhnout ho teď? Napište a (ano) a stiskněte Enter:'
        declined = 'Nic se nestáhlo. uv si můžete nainstalovat i sami: https://docs.astral.sh/uv/'
        unfetched = 'Program uv se nepodařilo stáhnout. Zkontrolujte připojení, nebo ho nainstalujte sami: https://docs.astral.sh/uv/'
        preparing = 'Stahuje se Python a knihovny. Poprvé to trvá několik minut.'
        failed = 'Dicehall se zastavil. Důvod je uveden výše.'
        close = 'Okno zavřete klávesou Enter.'
    }
    pl = @{
        ask = 'Dicehall potrzebuje darmowego programu uv z astral.sh. Pobrać go teraz? Wpisz t (tak) i naciśnij Enter:'
        declined = 'Niczego nie pobrano. Możesz też zainstalować uv samodzielnie: https://docs.astral.sh/uv/'
        unfetched = 'Nie udało się pobrać uv. Sprawdź połączenie albo zainstaluj go samodzielnie: https://docs.astral.sh/uv/'
        preparing = 'Trwa pobieranie Pythona i bibliotek. Za pierwszym razem zajmuje to kilka minut.'
        failed = 'Dicehall przestał działać. Przyczyna jest podana wyżej.'
        close = 'Naciśnij Enter, aby zamknąć okno.'
    }
    ru = @{
        ask = 'Для Dicehall нужна бесплатная программа uv с astral.sh. Скачать её сейчас? Введите д (да) и нажмите Enter:'
        declined = 'Ничего не скачано. uv можно установить и самостоятельно: https://docs.astral.sh/uv/'
        unfetched = 'Не удалось скачать uv. Проверьте подключение или установите её самостоятельно: https://docs.astral.sh/uv/'
        preparing = 'Скачиваются Python и библиотеки. В первый раз это занимает несколько минут.'
        failed = 'Dicehall остановился. Причина указана выше.'
        close = 'Нажмите Enter, чтобы закрыть окно.'
    }
    en = @{
        ask = 'Dicehall needs uv, a free program from astral.sh. Download it now? Type y (yes) and press Enter:'
        declined = 'Nothing was downloaded. You can also install uv yourself: https://docs.astral.sh/uv/'
        unfetched = 'uv could not be downloaded. Check your connection, or install it yourself: https://docs.astral.sh/uv/'
        preparing = 'Downloading Python and the libraries. The first time, this takes a few minutes.'
        failed = 'Dicehall has stopped. The reason is given above.'
        close = 'Press Enter to close this window.'
    }
}
$language = (Get-UICulture).TwoLetterISOLanguageName
if (-not $texts.ContainsKey($language)) { $language = 'en' }
$words = $texts[$language]
# The hall takes its terminal's language from here, and Windows does not set it.
if (-not $env:LANGUAGE) { $env:LANGUAGE = $language }

# The window goes when this script ends, and the reason would go with it.
function Stop-Launch($reason) {
    Write-Host "`n$reason`n$($words.close)"
    $null = Read-Host
    exit 3
}

function Test-Uv { [bool](Get-Command uv -ErrorAction SilentlyContinue) }

Set-Location -LiteralPath (Split-Path -Parent $PSScriptRoot) -ErrorAction Stop
$bin = Join-Path $HOME '.local/bin'
$env:PATH += [IO.Path]::PathSeparator + $bin

if (-not (Test-Uv)) {
    Write-Host $words.ask
    if ("$(Read-Host)".Trim() -notin 'y', 'yes', 'a', 'ano', 't', 'tak', 'д', 'да') { Stop-Launch $words.declined }
    $env:UV_INSTALL_DIR = $bin
    $env:UV_NO_MODIFY_PATH = '1'
    # In a process of its own, because the installer ends with `exit` when it fails.
    powershell -NoProfile -ExecutionPolicy Bypass -Command 'irm https://astral.sh/uv/install.ps1 | iex'
    if (-not (Test-Uv)) { Stop-Launch $words.unfetched }
}

$python = if ($env:UV_PYTHON) { $env:UV_PYTHON } else { '3.13' }
# Relative paths, because uv splits the path of a constraints file at its spaces.
$dicehall = '--python', $python, '--constraints', 'requirements.lock', '--from', '.', 'dicehall'

# Once it is set up, the hall opens with no internet.
uv tool run --offline @dicehall --version *> $null
if ($LASTEXITCODE -eq 0) {
    uv tool run --offline @dicehall @args
} else {
    Write-Host $words.preparing
    uv tool run @dicehall @args
}
if ($LASTEXITCODE -ne 0) { Stop-Launch $words.failed }
