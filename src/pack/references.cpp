#include "pack/references.h"

#include "base/error.h"

namespace oiw::pack {

void checkReferences(std::span<const Reference> references, const assets::Library& pack) {
    for (const auto& [kind, name, file, line] : references) {
        if (!pack.contains(kind, name, assets::Family::BasePack))
            base::fail("{}:{}: there is no {} '{}'", file, line, kind, name);
    }
}

}  // namespace oiw::pack
