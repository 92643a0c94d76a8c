#pragma once

// Code points of the Material Icons font.
namespace mote::icon {

constexpr const char* kAdd = "\ue145";
constexpr const char* kChecker = "\ue421";
constexpr const char* kCollapsed = "\ue5cc";
constexpr const char* kCompare = "\ue3b9";
constexpr const char* kCopy = "\ue14d";
constexpr const char* kCurve = "\ue6e1";
constexpr const char* kDark = "\ue51c";
constexpr const char* kDelete = "\ue92e";
constexpr const char* kDice = "\ueb40";
constexpr const char* kDraw = "\ue3c9";
constexpr const char* kEndless = "\ueb3d";
constexpr const char* kError = "\ue001";
constexpr const char* kExpanded = "\ue5cf";
constexpr const char* kExport = "\ue6b8";
constexpr const char* kFile = "\ue24d";
constexpr const char* kFit = "\ue3dc";
constexpr const char* kFolder = "\ue2c7";
constexpr const char* kGrid = "\ue3ec";
constexpr const char* kGroup = "\ue2cc";
constexpr const char* kHandles = "\ue074";
constexpr const char* kHidden = "\ue8f5";
constexpr const char* kHome = "\ue88a";
constexpr const char* kImage = "\ue3f4";
constexpr const char* kFilter = "\ue152";
constexpr const char* kImport = "\ue2c4";
constexpr const char* kInfo = "\ue88f";
constexpr const char* kLight = "\ue518";
constexpr const char* kLink = "\ue157";
constexpr const char* kLocked = "\ue897";
constexpr const char* kLoop = "\ue040";
constexpr const char* kMouse = "\ue323";
constexpr const char* kOverdraw = "\ue53b";
constexpr const char* kPause = "\ue034";
constexpr const char* kPlay = "\ue037";
constexpr const char* kRedo = "\ue15a";
constexpr const char* kRemove = "\ue5cd";
constexpr const char* kReset = "\uf053";
constexpr const char* kRestart = "\ue042";
constexpr const char* kSavePreset = "\ue598";
constexpr const char* kSearch = "\ue8b6";
constexpr const char* kSun = "\ue430";
constexpr const char* kSolo = "\ue39e";
constexpr const char* kStep = "\ue044";
constexpr const char* kStepBack = "\ue045";
constexpr const char* kTimeline = "\ue0b8";
constexpr const char* kTrigger = "\uea0b";
constexpr const char* kTune = "\ue429";
constexpr const char* kUndo = "\ue166";
constexpr const char* kUnlocked = "\ue898";
constexpr const char* kUp = "\ue5d8";
constexpr const char* kVisible = "\ue8f4";
constexpr const char* kWarning = "\ue002";

}  // namespace mote::icon
