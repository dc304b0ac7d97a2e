@echo off
rem Opens a console in this folder, with its programs first on the PATH.
cd /d "%~dp0"
set "PATH=%~dp0bin;%PATH%"
if not exist "bin\aula.exe" (
    echo Extraiga primero todo el zip a una carpeta, y abra este archivo desde esa carpeta.
    pause
    exit /b 1
)
title aula
bin\aula.exe
cmd /k
