#include "pack/models/models.h"

#include "pack/models/conventions.h"

namespace oiw::pack {

void buildModels(const base::Path& contentFolder, assets::Bundle& out) {
    for (assets::Model& model : compileModels(readSources(contentFolder / "models"))) {
        assets::validate(model);
        out.models.push_back(std::move(model));
    }
    for (assets::Animation& animation :
         compileAnimations(readSources(contentFolder / "animations"), out.models)) {
        out.animations.push_back(std::move(animation));
    }
    applyConventions(readSources(contentFolder / "rigs"), out.models, out.animations);
    for (const Statement& weapon : readSources(contentFolder / "weapons")) {
        out.weapons.push_back(compileWeapon(weapon));
    }
}

}  // namespace oiw::pack
