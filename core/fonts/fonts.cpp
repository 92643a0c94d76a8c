#include "core/fonts/fonts.h"

#include "core/base/embedded.h"
#include "core/fonts/lettering.h"

namespace mote::fonts {

std::string_view regular() { return embedded::bytesOf(embedded::fonts(), "Inter-Regular.otf"); }
std::string_view bold() { return embedded::bytesOf(embedded::fonts(), "Inter-SemiBold.otf"); }
std::string_view code() { return embedded::bytesOf(embedded::fonts(), "JetBrainsMono-Regular.ttf"); }
std::string_view icons() { return embedded::bytesOf(embedded::fonts(), "MaterialIcons-Regular.ttf"); }

const platform::SystemFont& chinese() {
    static const platform::SystemFont kFont = [] {
        platform::SystemFont font = platform::chineseFont();
        return canDraw(font, U'中') ? std::move(font) : platform::SystemFont();
    }();
    return kFont;
}

}  // namespace mote::fonts
