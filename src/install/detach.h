// An asset's bulk data is a view of its whole zone, and keeps that in memory. These give it copies instead.
#pragma once

#include "assets/effect.h"
#include "assets/image.h"
#include "assets/model.h"
#include "assets/sound.h"

namespace oiw::install {

template <typename Element>
void detach(base::Bulk<Element>& bulk) {
    const base::Bytes copy{std::vector<uint8_t>{bulk.bytes().begin(), bulk.bytes().end()}};
    bulk = copy.slice<Element>(0, bulk.size());
}

inline void detach(assets::Model& model) {
    for (assets::ModelLod& lod : model.lods) {
        for (assets::ModelSurface& surface : lod.surfaces) {
            detach(surface.vertices);
            detach(surface.indices);
        }
    }
    for (assets::HitSurface& surface : model.hitSurfaces) detach(surface.triangles);
}

inline void detach(assets::Effect& effect) {
    for (assets::EffectElement& element : effect.elements) {
        detach(element.trail.vertices);
        detach(element.trail.indices);
        detach(element.velocities);
        detach(element.appearances);
    }
}

inline void detach(assets::LoadedSound& sound) {
    detach(sound.data);
}

inline void detach(assets::Image& image) {
    if (!image.pixels) return;
    for (base::Bytes& surface : image.pixels->surfaces) detach(surface);
}

}  // namespace oiw::install
