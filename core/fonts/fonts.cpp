#include "core/fonts/fonts.h"

#include "core/base/embedded.h"
#include "core/io/files.h"

namespace mote::fonts {

std::string_view regular() { return embedded::bytesOf(embedded::fonts(), "Inter-Regular.otf"); }
std::string_view bold() { return embedded::bytesOf(embedded::fonts(), "Inter-SemiBold.otf"); }
std::string_view icons() { return embedded::bytesOf(embedded::fonts(), "MaterialIcons-Regular.ttf"); }

std::string_view chinese() {
    static const std::string kBytes = [] {
        for (const char* path : {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
                                 "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
                                 "/System/Library/Fonts/Hiragino Sans GB.ttc", "C:/Windows/Fonts/msyh.ttc"}) {
            if (std::optional<std::string> bytes = tryReadFile(path)) return std::move(*bytes);
        }
        return std::string();
    }();
    return kBytes;
}

}  // namespace mote::fonts
