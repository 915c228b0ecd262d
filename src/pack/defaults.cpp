#include "pack/defaults.h"

#include "assets/asset_names.h"
#include "pack/materials.h"

namespace oiw::pack {

void addDefaultAssets(assets::Bundle& zone) {
    namespace names = assets::names;
    const auto add = [](auto& list, std::string_view name) -> auto& {
        list.emplace_back().name = name;
        return list.back();
    };
    for (const std::string_view name :
         {names::defaultImage, names::blackImage, names::greyImage, names::flatNormalMap})
        add(zone.images, name);
    add(zone.techniqueSets, names::defaultTechniqueSet);
    for (const std::string& name : techniqueSetNames()) add(zone.techniqueSets, name);

    assets::Material& material = add(zone.materials, names::defaultMaterial);
    material.techniqueSet = names::defaultTechniqueSet;
    material.colourMap.image = names::greyImage;
    add(zone.lightDefinitions, names::defaultLight).attenuation = names::defaultImage;
    add(zone.physicsPresets, names::defaultPhysicsPreset);

    assets::Model& model = add(zone.models, names::defaultModel);
    model.bones = {{.name = "tag_origin"}};
    model.bounds = {Vec3{0}, Vec3{0}};
    add(zone.animations, names::defaultAnimation);

    add(zone.soundCurves, names::defaultSoundCurve).knots = {{0, 1}, {1, 0}};
    assets::LoadedSound& silence = add(zone.loadedSounds, names::defaultLoadedSound);
    silence.rate = 11025;
    silence.data = base::Bytes{std::vector<uint8_t>(64)};
    add(zone.sounds, names::defaultSound).variants = {
        {.file = silence.name, .curve = zone.soundCurves.back().name}};

    add(zone.effects, names::defaultEffect);
    add(zone.impactTables, names::defaultImpactTable);
    add(zone.menus, names::defaultMenu);
}

}  // namespace oiw::pack
