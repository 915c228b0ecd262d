#include "extract/model_animations.h"

#include <algorithm>
#include <map>
#include <set>

#include "assets/weapon_fields.h"
#include "base/text.h"

namespace oiw::extract {
namespace {

using Names = std::set<std::string>;  // in lower case

std::map<std::string, Names> animationsOfViewModels(const assets::Bundle& bundle) {
    std::map<std::string, Names> byModel;
    for (assets::Weapon weapon : bundle.weapons) {
        Names models;
        Names animations;
        for (const auto& [key, member] : fieldsOf(weapon)) {
            const auto* name = std::get_if<std::string*>(&member);
            if (name == nullptr || (*name)->empty()) continue;
            if (key.starts_with("gunModel") || key == "handModel") models.insert(base::toLower(**name));
            if (key.ends_with("Anim")) animations.insert(base::toLower(**name));
        }
        for (const std::string& model : models) byModel[model].insert(animations.begin(), animations.end());
    }
    return byModel;
}

}  // namespace

std::vector<std::vector<const assets::Animation*>> animationsOfModels(const assets::Bundle& bundle) {
    const std::map<std::string, Names> viewModels = animationsOfViewModels(bundle);
    std::map<std::string, std::vector<size_t>> moversOfBone;
    for (size_t number = 0; number < bundle.animations.size(); ++number) {
        for (const assets::BoneTrack& track : bundle.animations[number].tracks)
            moversOfBone[base::toLower(track.bone)].push_back(number);
    }

    Names firstPerson;
    for (const auto& [model, animations] : viewModels)
        firstPerson.insert(animations.begin(), animations.end());

    std::vector<std::vector<const assets::Animation*>> result;
    for (const assets::Model& model : bundle.models) {
        std::map<size_t, size_t> bonesMoved;
        for (const assets::Bone& bone : model.bones) {
            for (const size_t number : moversOfBone[base::toLower(bone.name)]) ++bonesMoved[number];
        }
        const auto named = viewModels.find(base::toLower(model.name));
        std::vector<const assets::Animation*>& chosen = result.emplace_back();
        for (const auto& [number, count] : bonesMoved) {
            const assets::Animation& animation = bundle.animations[number];
            const std::string name = base::toLower(animation.name);
            const bool isForViewModels = firstPerson.contains(name) || name.starts_with("viewmodel_");
            if (named != viewModels.end()
                    ? named->second.contains(name)
                    : !isForViewModels && count > std::max<size_t>(model.bones.size() / 2, 1))
                chosen.push_back(&animation);
        }
    }
    return result;
}

assets::Model bareBonesOf(const assets::Animation& animation) {
    assets::Model model{.name = animation.name};
    for (const assets::BoneTrack& track : animation.tracks) model.bones.push_back({.name = track.bone});
    return model;
}

}  // namespace oiw::extract
