#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

// Text for people is written in English, which is also its key in every other language.
namespace mote {

using Catalogue = std::map<std::string, std::string, std::less<>>;

// For all threads. The catalogue must live as long as the program; null is English.
void useCatalogue(const Catalogue* catalogue);

// In the current language; as it is, if the catalogue lacks it.
std::string tr(std::string_view english);

// Translates the pattern, but not the arguments, and formats it.
template <class First, class... Rest>
std::string tr(fmt::format_string<First, Rest...> pattern, First&& first, Rest&&... rest) {
    const fmt::string_view english = pattern.get();
    return fmt::format(fmt::runtime(tr({english.data(), english.size()})), std::forward<First>(first),
                       std::forward<Rest>(rest)...);
}

// counted(2, "{} layer", "{} layers") is "2 layers".
std::string counted(std::size_t count, std::string_view one, std::string_view many);

}  // namespace mote
