; The Windows installer. installer.py gives it the names, the paths and EACH_FILE_TYPE.
; It writes only in the user's own folders and registry, so it needs no administrator.
; Games, settings and progress lie elsewhere, in %LOCALAPPDATA%\fifteen, and are never touched.

Unicode true
Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32
BrandingText "${NAME} ${VERSION}"

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDEBAR}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Welcome ${LANG_ENGLISH} "Play the sliding puzzle and see why it works.$\n$\n${NAME} is installed for you alone. It needs no administrator and no network."
LangString Welcome ${LANG_GERMAN} "Das Schiebepuzzle spielen und sehen, warum es funktioniert.$\n$\n${NAME} wird nur für dieses Benutzerkonto installiert. Es braucht weder Administratorrechte noch ein Netz."
LangString Finished ${LANG_ENGLISH} "${NAME} is now in the Start menu."
LangString Finished ${LANG_GERMAN} "${NAME} steht jetzt im Startmenü."
LangString DataStays ${LANG_ENGLISH} "${NAME} will be removed. Your games, settings and progress stay."
LangString DataStays ${LANG_GERMAN} "${NAME} wird entfernt. Spiele, Einstellungen und Fortschritte bleiben erhalten."
LangString Running ${LANG_ENGLISH} "${NAME} is still open. Close its windows, then try again."
LangString Running ${LANG_GERMAN} "${NAME} ist noch geöffnet. Bitte seine Fenster schließen und es erneut versuchen."
LangString TooOld ${LANG_ENGLISH} "${NAME} needs Windows 10 or newer, with 64 bits."
LangString TooOld ${LANG_GERMAN} "${NAME} braucht Windows 10 oder neuer mit 64 Bit."

!macro NAME_TYPE EXTENSION ENGLISH GERMAN
  LangString Type_${EXTENSION} ${LANG_ENGLISH} "${ENGLISH}"
  LangString Type_${EXTENSION} ${LANG_GERMAN} "${GERMAN}"
!macroend
!insertmacro EACH_FILE_TYPE NAME_TYPE

!macro REGISTER_TYPE EXTENSION ENGLISH GERMAN
  WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "${NAME}.${EXTENSION}"
  WriteRegStr HKCU "${CLASSES}\${NAME}.${EXTENSION}" "" "$(Type_${EXTENSION})"
  WriteRegStr HKCU "${CLASSES}\${NAME}.${EXTENSION}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${NAME}.${EXTENSION}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro FORGET_TYPE EXTENSION ENGLISH GERMAN
  DeleteRegKey HKCU "${CLASSES}\${NAME}.${EXTENSION}"
  ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
  ${If} $0 == "${NAME}.${EXTENSION}" ; Another program may have taken it since.
    DeleteRegKey HKCU "${CLASSES}\.${EXTENSION}"
  ${EndIf}
!macroend

; A program that is running cannot be opened for writing.
!macro WAIT_UNTIL_CLOSED FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what we put there: the folder may hold other things, if it was chosen with /D.
!macro REMOVE_FILES
  !insertmacro WAIT_UNTIL_CLOSED "${PROGRAM}"
  !insertmacro WAIT_UNTIL_CLOSED "$INSTDIR\fifteen.com"
  ${If} ${FileExists} "$INSTDIR\_internal\fifteen\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\fifteen.com"
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\LICENCE-installer.txt"
  Delete "$INSTDIR\Uninstall.exe"
!macroend

!include WinVer.nsh
!include x64.nsh
Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro REMOVE_FILES
  SetOutPath "$INSTDIR"
  File /r "${APP}\*.*"
  File /oname=LICENCE-installer.txt "${NSIS_LICENCE}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  SetOutPath "$DOCUMENTS" ; where it starts, and so where it offers to save
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  !insertmacro EACH_FILE_TYPE REGISTER_TYPE
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "${NAME}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro REMOVE_FILES
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro EACH_FILE_TYPE FORGET_TYPE
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
