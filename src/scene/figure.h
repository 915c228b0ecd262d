// A Figure is models joined into one skeleton, ready to be posed and drawn any number of times a frame.
#pragma once

#include <bitset>
#include <utility>
#include <vector>

#include "anim/pose.h"
#include "assets/library.h"
#include "render/renderer.h"
#include "scene/asset_names.h"

namespace oiw::scene {

// A model and its animations only fit within one family, and a map may hold the game's models without
// their animations. This gives the game's family if that has both, and else the base pack's.
assets::Family familyWith(const assets::Library& library, std::string_view model, std::string_view animation);
// For a model that no animation moves.
assets::Family familyOfModel(const assets::Library& library, std::string_view model);

// The family's own, but what lies in another game's namespace goes with either family.
template <typename Asset>
const Asset* findFor(const assets::Library& library, std::string_view name, assets::Family family) {
    return library.find<Asset>(name,
                               name.find(':') != std::string_view::npos ? assets::Family::Game : family);
}

class Figure {
public:
    struct Part {
        std::string_view model;
        std::string_view tag;  // the bone of an earlier part that it hangs from
        std::span<const std::string> hiddenTags;
    };

    // By their places in the constructor's list.
    using PartSet = std::bitset<8>;

    // Parts that the family lacks are noted as missing and left out.
    Figure(const assets::Library& library, assets::Family family, std::span<const Part> parts,
           render::Renderer& renderer);
    Figure(const Figure&) = delete;
    Figure& operator=(const Figure&) = delete;
    ~Figure() = default;

    // One that moves nothing, where the family lacks the animation.
    anim::Clip clip(std::string_view animation) const;
    // The animation PREFIXNAME, or else the family's of that name.
    anim::Clip clip(const std::string& prefix, std::string_view animation) const;

    assets::Family family() const { return family_; }
    const anim::Rig& rig() const { return rig_; }
    anim::Pose& pose() { return pose_; }

    // Solves the pose. Appends its matrices to `bones`, and a copy of `instance` for each part to `models`.
    void emit(render::ModelInstance instance, std::vector<Transform>& bones,
              std::vector<render::ModelInstance>& models, PartSet leftOut = {});

    // The same with each of the rig's bones given, in the figure's space, instead of by the pose.
    void emit(std::span<const Transform> posed, render::ModelInstance instance, std::vector<Transform>& bones,
              std::vector<render::ModelInstance>& models) const;

    // A part's model, or null if it was left out, and its matrices as last solved.
    std::pair<const assets::Model*, std::vector<Transform>> skinned(size_t part) const;

    // Where a bone was at the last `emit`, in the figure's space. Its origin, for a bone that it lacks.
    Transform where(std::optional<size_t> bone) const { return bone ? pose_.transform(*bone) : Transform{}; }

private:
    struct Attached {
        size_t part = 0;
        render::ModelHandle handle = render::ModelHandle::None;
        const assets::Model* model = nullptr;
    };

    anim::Rig assemble(std::span<const Part> parts, render::Renderer& renderer);

    const assets::Library& library_;
    assets::Family family_;
    std::vector<Attached> attached_;  // for each of the rig's models
    anim::Rig rig_;
    anim::Pose pose_;
};

}  // namespace oiw::scene
