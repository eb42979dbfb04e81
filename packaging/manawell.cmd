@echo off
"%~dp0runtime\bin\java.exe" -jar "%~dp0lib\manawell.jar" %*
