#include "assets/effect.h"

namespace oiw::assets {

void validate(const Effect& effect) {
    ElementRole role = ElementRole::Looping;
    for (const EffectElement& element : effect.elements) {
        if (element.role < role)
            base::fail("effect '{}': its elements are not in the order of their roles", effect.name);
        role = element.role;
        constexpr unsigned maxAtlasBits = 15;
        if (element.offsetShape > OffsetShape::Cylinder || element.atlas.start > Atlas::Start::BySequence ||
            static_cast<unsigned>(element.atlas.columnBits | element.atlas.rowBits) > maxAtlasBits) {
            base::fail("effect '{}': an element's offset or atlas is of no known form", effect.name);
        }
        if (element.type == ElementType::Decal && element.visuals.size() % 2 != 0) {
            base::fail("effect '{}': a decal's materials are not pairs", effect.name);
        }
        for (const uint16_t index : element.trail.indices) {
            if (index >= element.trail.vertices.size())
                base::fail("effect '{}': a trail uses a missing vertex", effect.name);
        }
    }
}

}  // namespace oiw::assets
