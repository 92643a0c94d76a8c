#include "core/base/translation.h"

#include <atomic>

namespace mote {
namespace {

std::atomic<const Catalogue*> current = nullptr;

}  // namespace

void useCatalogue(const Catalogue* catalogue) { current = catalogue; }

std::string tr(std::string_view english) {
    if (const Catalogue* catalogue = current) {
        if (const auto found = catalogue->find(english); found != catalogue->end()) return found->second;
    }
    return std::string(english);
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format(fmt::runtime(tr(count == 1 ? one : many)), count);
}

}  // namespace mote
