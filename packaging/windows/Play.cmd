@echo off
if exist "%~dp0bin\openiw3-launcher.exe" goto play
rem Explorer runs a file from inside a zip by unpacking that file alone.
echo Unpack the whole zip first: right-click it and choose Extract All. Then start Play.cmd there.
pause
exit /b 1
:play
start "OpenIW3" "%~dp0bin\openiw3-launcher.exe" %*
