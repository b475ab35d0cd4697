@echo off
rem Double-click to open the hall on Windows.
if not exist "%~dp0launcher\launch.ps1" goto packed
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0launcher\launch.ps1" %*
rem With 3, the script has already waited for its message to be read.
if %errorlevel% neq 0 if %errorlevel% neq 3 pause
exit /b

:packed
chcp 65001 >nul
echo First unpack the whole zip file: right-click it and choose Extract All.
echo Nejprve rozbalte celý soubor zip: klikněte na něj pravým tlačítkem a zvolte Extrahovat vše.
echo Najpierw rozpakuj cały plik zip: kliknij go prawym przyciskiem i wybierz Wyodrębnij wszystkie.
echo Сначала распакуйте весь zip-файл: щёлкните по нему правой кнопкой и выберите «Извлечь все».
pause
exit /b 1
