@start "OpenIW3" "%~dp0bin\openiw3-launcher.exe" %*
