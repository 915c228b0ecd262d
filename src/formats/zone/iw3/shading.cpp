// Technique sets and light definitions.
#include "formats/zone/iw3/convert.h"

namespace oiw::formats::zone::iw3 {

void exchange(const Exchange& io, assets::TechniqueSet& set) {
    io.value("worldVertexFormat", set.worldVertexFormat);
    auto* name = set.techniques.begin();
    for (const Exchange& pointer : io.elements("techniques", set.techniques.size())) {
        if (const auto technique = pointer.pointee("technique", !name->empty()))
            technique->text("name", *name);
        ++name;
    }
}

void exchange(const Exchange& io, assets::LightDefinition& light) {
    io.text("attenuation", light.attenuation);
    io.value("sampler", light.sampler);
    io.value("lookupStart", light.lookupStart);
}

}  // namespace oiw::formats::zone::iw3
