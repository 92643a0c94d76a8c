#pragma once

#include <string_view>

namespace mote {

// What a number measures. That decides how it follows when an effect is made larger or slower.
struct Unit {
    enum class Length {
        None,
        Motion,  // of where particles go; in perspective it is in scene units, and the camera does the scaling
        Size,    // of a particle
        Screen,  // on the screen, in perspective too
    };

    std::string_view label{};
    Length length = Length::None;
    int timePower = 0;              // -2 for an acceleration
    std::string_view sceneLabel{};  // in perspective, if it is another
    bool joinsNumber = false;       // no blank comes before the label
    float snapStep = 0;             // for a drag; 0 to suit the usual range
};

namespace unit {

constexpr Unit kPoints{"pt", Unit::Length::Motion, 0, "u"};
constexpr Unit kSpeed{"pt/s", Unit::Length::Motion, -1, "u/s"};
constexpr Unit kAcceleration{"pt/s²", Unit::Length::Motion, -2, "u/s²"};
constexpr Unit kSize{"pt", Unit::Length::Size};
constexpr Unit kGrowth{"pt/s", Unit::Length::Size, -1};
constexpr Unit kScreenPoints{"pt", Unit::Length::Screen};
constexpr Unit kPlace{"pt"};  // where the effect stands, which is no part of it
constexpr Unit kDepth{"u"};
constexpr Unit kDepthSpeed{.label = "u/s", .timePower = -1};
constexpr Unit kDepthAcceleration{.label = "u/s²", .timePower = -2};
constexpr Unit kSeconds{.label = "s", .timePower = 1};
constexpr Unit kRate{.label = "a second", .timePower = -1};
constexpr Unit kShareASecond{.label = "/s", .timePower = -1};
constexpr Unit kDegrees{.label = "°", .joinsNumber = true, .snapStep = 15};
constexpr Unit kDegreesASecond{.label = "°/s", .timePower = -1, .joinsNumber = true};
constexpr Unit kFactor{"×"};
constexpr Unit kPercent{"%"};
constexpr Unit kPixels{"px"};

}  // namespace unit

}  // namespace mote
