// The materials, textures and props that maps are made of. They are compiled from their own few files, so
// that a map is not baked again when a gun or a soldier changes. apps/pack/CMakeLists.txt lists the same
// files.
#pragma once

#include "mapc/compile.h"
#include "pack/maps/site.h"

namespace oiw::pack {

class Scenery {
public:
    explicit Scenery(const base::Path& contentFolder);

    // It refers to this object.
    Catalogue catalogue() const;

    // Paints only the colours that the design shows.
    assets::Library libraryFor(const mapc::Design& design) const;

private:
    std::vector<Statement> textures_;
    assets::Bundle assets_;
};

}  // namespace oiw::pack
