// Which tiles to build: those of the seeds, and then, wave by wave, those that one can walk into or
// that a passage leads to.
#pragma once

#include "base/jobs.h"
#include "nav/mesh_file.h"

namespace oiw::nav {

// It stops at a limit of tiles and of work, and leaves out what is farthest from the seeds. It makes no
// survey.
MeshParts explore(const collision::World& world, std::span<const Vec3> seeds, base::Jobs& jobs);

}  // namespace oiw::nav
