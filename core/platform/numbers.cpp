#include "core/platform/numbers.h"

#include <clocale>
#include <cstdlib>
#include <string>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace mote::platform {

ParsedNumber parseNumber(std::string_view text) {
    const std::string terminated(text);
    char* end = nullptr;
#ifdef _WIN32
    static const _locale_t kLocale = _create_locale(LC_ALL, "C");
    const double value = _strtod_l(terminated.c_str(), &end, kLocale);
#else
    static auto* const kLocale = newlocale(LC_ALL_MASK, "C", nullptr);
    const double value = strtod_l(terminated.c_str(), &end, kLocale);
#endif
    return {value, !text.empty() && end == terminated.c_str() + terminated.size()};
}

}  // namespace mote::platform
