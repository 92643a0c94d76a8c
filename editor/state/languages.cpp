#include "editor/state/languages.h"

#include <array>

#include "core/base/embedded.h"
#include "core/io/text/json_text.h"
#include "core/platform/desktop.h"

namespace mote {

std::span<const Language> languages() {
    static constexpr auto kLanguages = std::to_array<Language>({{"en", "English"}, {"zh-CN", "简体中文"}});
    return kLanguages;
}

const Catalogue* catalogueOf(std::string_view id) {
    if (id != "zh-CN") return nullptr;
    static const auto kChinese = parseJson(embedded::bytesOf(embedded::languages(), "zh-CN.json")).get<Catalogue>();
    return &kChinese;
}

void useLanguage(std::string_view id) {
    useCatalogue(catalogueOf(id.empty() && platform::localeName().starts_with("zh") ? "zh-CN" : id));
}

}  // namespace mote
