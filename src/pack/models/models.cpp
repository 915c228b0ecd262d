#include "pack/models/models.h"

#include <algorithm>

#include "assets/weapon_fields.h"
#include "pack/models/conventions.h"
#include "pack/models/icons.h"
#include "pack/templates.h"

namespace oiw::pack {
namespace {

std::vector<Statement> sourcesWith(const base::Path& folder, std::vector<Statement> more) {
    std::vector<Statement> sources = expandTemplates(readSources(folder));
    std::ranges::move(more, std::back_inserter(sources));
    return sources;
}

// As in the retail game's weapons, each note of an animation plays the sound of its own name.
void addNoteSounds(assets::Weapon& weapon, std::span<const assets::Animation> animations) {
    for (const auto& [key, member] : fieldsOf(weapon)) {
        if (!key.ends_with("Anim")) continue;
        const auto animation =
            std::ranges::find(animations, *std::get<std::string*>(member), &assets::Animation::name);
        if (animation == animations.end()) continue;
        for (const assets::Note& note : animation->notes) {
            if (note.name != "end" &&
                std::ranges::count(weapon.noteSounds, note.name, &assets::NoteSound::note) == 0)
                weapon.noteSounds.push_back({note.name, note.name});
        }
    }
}

void addMaterialReferences(const assets::Model& model, std::span<const Statement> sources,
                           std::vector<Reference>& references) {
    const auto source = std::ranges::find_if(sources, [&](const Statement& each) {
        return each.keyword == "model" && each.word(0) == model.name;
    });
    if (source == sources.end() || model.lods.empty()) return;
    for (const assets::ModelSurface& surface : model.lods.front().surfaces)
        references.emplace_back("material", surface.material, *source);
}

}  // namespace

std::vector<Reference> buildModels(const base::Path& contentFolder, assets::Bundle& out) {
    WeaponSources armoury = readWeapons(expandTemplates(readSources(contentFolder / "weapons")));
    const std::vector<Statement> models = sourcesWith(contentFolder / "models", std::move(armoury.models));
    for (assets::Model& model : compileModels(models)) {
        addMaterialReferences(model, models, armoury.references);
        out.models.push_back(std::move(model));
    }
    for (assets::Animation& animation :
         compileAnimations(sourcesWith(contentFolder / "animations", std::move(armoury.rigs)), out.models)) {
        out.animations.push_back(std::move(animation));
    }
    applyConventions(readSources(contentFolder / "rigs"), out.models, out.animations);
    for (const Statement& icon : armoury.icons) addIcon(icon, out);
    for (assets::Weapon& weapon : armoury.weapons) {
        addNoteSounds(weapon, out.animations);
        out.weapons.push_back(std::move(weapon));
    }
    return std::move(armoury.references);
}

}  // namespace oiw::pack
