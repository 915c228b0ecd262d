// The base pack's models, animations and weapons, compiled from text. docs/models.md describes the
// sources.
#pragma once

#include <span>

#include "assets/bundle.h"
#include "base/files.h"
#include "pack/references.h"
#include "pack/source.h"

namespace oiw::pack {

// Compiles the sources in the folders `models`, `animations` and `weapons`, and adds them to `out`.
// A mistake in one throws base::Error, with its file and line. Gives what they name.
std::vector<Reference> buildModels(const base::Path& contentFolder, assets::Bundle& out);

// `part` and `model` statements.
std::vector<assets::Model> compileModels(std::span<const Statement> sources);

// `rig` statements, each with its poses and animations.
std::vector<assets::Animation> compileAnimations(std::span<const Statement> sources,
                                                 std::span<const assets::Model> models);

// The weapons, and the sources of what they need.
struct WeaponSources {
    std::vector<assets::Weapon> weapons;
    std::vector<Statement> models;
    std::vector<Statement> rigs;
    std::vector<Statement> icons;
    std::vector<Reference> references;
};

// `weapon` statements, with `part`, `model`, `rig` and `icon` statements beside or in them.
WeaponSources readWeapons(std::vector<Statement> sources);

}  // namespace oiw::pack
