#include "scene/figure.h"

namespace oiw::scene {

assets::Family familyWith(const assets::Library& library, std::string_view model,
                          std::string_view animation) {
    constexpr auto game = assets::Family::Game;
    const bool hasBoth = library.find<assets::Model>(model, game) != nullptr &&
                         library.find<assets::Animation>(animation, game) != nullptr;
    return hasBoth ? game : assets::Family::BasePack;
}

assets::Family familyOfModel(const assets::Library& library, std::string_view model) {
    constexpr auto game = assets::Family::Game;
    return library.find<assets::Model>(model, game) != nullptr ? game : assets::Family::BasePack;
}

Figure::Figure(const assets::Library& library, assets::Family family, std::span<const Part> parts,
               render::Renderer& renderer)
    : library_{library}, family_{family}, rig_{assemble(parts, renderer)}, pose_{rig_} {}

anim::Rig Figure::assemble(std::span<const Part> parts, render::Renderer& renderer) {
    anim::Rig rig;
    for (size_t index = 0; index < parts.size(); ++index) {
        const Part& part = parts[index];
        if (const auto* model = findFor<assets::Model>(library_, part.model, family_)) {
            rig.attach(*model, part.tag);
            for (const std::string& tag : part.hiddenTags) rig.hide(tag);
            attached_.push_back({index, renderer.model(*model), model});
        } else if (!part.model.empty()) {
            library_.noteMissing("xmodel", part.model);
        }
    }
    return rig;
}

anim::Clip Figure::clip(std::string_view animation) const {
    if (const auto* found = findFor<assets::Animation>(library_, animation, family_)) return {rig_, *found};
    if (!animation.empty()) library_.noteMissing("xanim", animation);
    return {};
}

anim::Clip Figure::clip(const std::string& prefix, std::string_view animation) const {
    const auto* own = findFor<assets::Animation>(library_, prefix + std::string{animation}, family_);
    return own != nullptr ? anim::Clip{rig_, *own} : clip(animation);
}

std::pair<const assets::Model*, std::vector<Transform>> Figure::skinned(size_t part) const {
    for (size_t index = 0; index < attached_.size(); ++index) {
        if (attached_[index].part != part) continue;
        std::vector<Transform> matrices(rig_.bindings(index).size());
        pose_.skin(index, matrices);
        return {attached_[index].model, std::move(matrices)};
    }
    return {};
}

void Figure::emit(render::ModelInstance instance, std::vector<Transform>& bones,
                  std::vector<render::ModelInstance>& models, PartSet leftOut) {
    pose_.solve();
    for (size_t part = 0; part < attached_.size(); ++part) {
        if (leftOut.test(attached_[part].part)) continue;
        instance.model = attached_[part].handle;
        instance.firstBone = static_cast<uint32_t>(bones.size());
        instance.boneCount = static_cast<uint32_t>(rig_.bindings(part).size());
        bones.resize(bones.size() + instance.boneCount);
        pose_.skin(part, std::span{bones}.subspan(instance.firstBone));
        models.push_back(instance);
    }
}

void Figure::emit(std::span<const Transform> posed, render::ModelInstance instance,
                  std::vector<Transform>& bones, std::vector<render::ModelInstance>& models) const {
    for (size_t part = 0; part < attached_.size(); ++part) {
        instance.model = attached_[part].handle;
        instance.firstBone = static_cast<uint32_t>(bones.size());
        instance.boneCount = static_cast<uint32_t>(rig_.bindings(part).size());
        for (const auto& [bone, modelToBone] : rig_.bindings(part))
            bones.push_back(posed[bone] * modelToBone);
        models.push_back(instance);
    }
}

}  // namespace oiw::scene
