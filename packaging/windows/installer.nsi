; Installs Mote for one user. package.sh defines VERSION, FILES (a folder), REMOVALS (a script) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Mote"
BrandingText "Mote ${VERSION}"
OutFile "${OUTPUT}"

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mote"
!define EDITOR "$INSTDIR\mote-editor.exe"
!define OPEN '"${EDITOR}" "%1"'
!define MOTE_JSON "${CLASSES}\SystemFileAssociations\.json\shell\Mote"
!define FOLDER "${CLASSES}\Directory\shell\Mote"

InstallDir "$LOCALAPPDATA\Programs\Mote"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON mote.ico
!define MUI_UNICON mote.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
LangString EffectName ${LANG_ENGLISH} "Particle effect"
LangString EffectName ${LANG_SIMPCHINESE} "粒子特效"
LangString OpenInMote ${LANG_ENGLISH} "Open in Mote"
LangString OpenInMote ${LANG_SIMPCHINESE} "在 Mote 中打开"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Mote"
VIAddVersionKey /LANG=0 FileDescription "Mote Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!macro OfferType extension
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" Mote.Effect ""
!macroend

; A type that another program opens stays that program's.
!macro TakeType extension
  ReadRegStr $0 HKCR "${extension}" ""
  ReadRegStr $1 HKCU "${CLASSES}\${extension}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${extension}" "" Mote.Effect
  ${EndIf}
  !insertmacro OfferType "${extension}"
!macroend

!macro ReleaseType extension
  ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
  ${If} $0 == Mote.Effect
    DeleteRegValue HKCU "${CLASSES}\${extension}" ""
  ${EndIf}
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" Mote.Effect
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro AddMenuItem key
  WriteRegStr HKCU "${key}" "" "$(OpenInMote)"
  WriteRegStr HKCU "${key}" Icon "${EDITOR}"
  WriteRegStr HKCU "${key}\command" "" '${OPEN}'
!macroend

!macro AnnounceTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Mote.lnk" "${EDITOR}"

  WriteRegStr HKCU "${CLASSES}\Mote.Effect" "" "$(EffectName)"
  WriteRegStr HKCU "${CLASSES}\Mote.Effect\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "${CLASSES}\Mote.Effect\shell\open\command" "" '${OPEN}'
  !insertmacro TakeType .plist
  !insertmacro TakeType .pex
  ; To Windows a .mote.json is a .json, which is not Mote's to take.
  !insertmacro OfferType .json
  !insertmacro AddMenuItem "${MOTE_JSON}"
  WriteRegStr HKCU "${MOTE_JSON}" AppliesTo 'System.FileName:~>".mote.json"'
  !insertmacro AddMenuItem "${FOLDER}"
  !insertmacro AnnounceTypes

  WriteRegStr HKCU "${ENTRY}" DisplayName "Mote"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Mote project"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed goes: the folder may hold the user's files too, and settings and presets lie elsewhere.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Mote.lnk"

  !insertmacro ReleaseType .plist
  !insertmacro ReleaseType .pex
  !insertmacro ReleaseType .json
  DeleteRegKey HKCU "${CLASSES}\Mote.Effect"
  DeleteRegKey HKCU "${MOTE_JSON}"
  DeleteRegKey HKCU "${FOLDER}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro AnnounceTypes
SectionEnd
