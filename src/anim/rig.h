// A Rig joins the skeletons of several models into one: a body, its head and its gun, or a pair of
// first-person arms and theirs. It never changes once built, so any number of poses can share it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "anim/placement.h"
#include "assets/model.h"

namespace oiw::anim {

class Rig {
public:
    struct Bone {
        std::string name;
        int parent = -1;  // always an earlier bone; -1 for a root
        Placement rest;   // relative to the parent
    };

    // What moves the vertices that follow one of a model's own bones.
    struct Binding {
        size_t bone = 0;  // in the rig
        Transform modelToBone;
    };

    // Adds a model, and returns its number in the rig. With a tag, the model hangs from that bone, or
    // from the rig's origin if there is none. Without a tag, it shares each bone whose name the rig
    // already has, as a head does. The rig keeps no reference to the model.
    size_t attach(const assets::Model& model, std::string_view tag = {});

    // Shrinks to a point whatever follows the bone, if there is one. A gun's model holds all its sights,
    // and a weapon's hideTags name those that it does not have.
    void hide(std::string_view boneName);

    // The first bone of that name, in any letter case. Look names up once, not every frame.
    std::optional<size_t> findBone(std::string_view name) const;

    std::span<const Bone> bones() const { return bones_; }
    size_t modelCount() const { return models_.size(); }

    // One for each of the model's own bones, in their order.
    std::span<const Binding> bindings(size_t model) const { return models_[model]; }

private:
    std::vector<Bone> bones_;
    std::vector<std::vector<Binding>> models_;
};

// The bones of a body that bend as it aims up and down. Few bodies have all of them.
std::vector<size_t> findAimBones(const Rig& rig);

}  // namespace oiw::anim
