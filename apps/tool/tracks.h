// The players' tracks that the learning commands are given.
#pragma once

#include "base/files.h"
#include "command.h"
#include "learn/play.h"

namespace oiw::tool {

enum class Whose { People, Bots };

// Visits the tracks in the files and folders that `parameter` names, or without it, in `usualFolder`. It
// takes those of `whose`, or all where the files were named and hold none of those; --player narrows people
// down to one. Throws if that leaves nobody, or for a named file that cannot be read. In a folder, such a one
// costs a warning.
void visitTracks(const Arguments& arguments, std::string_view parameter, const base::Path& usualFolder,
                 Whose whose, const std::function<void(const learn::Track&)>& visit);

// Throws rather than replace a recording or a demo, which a slip of the hand could name.
void writeResult(const base::Path& path, std::string_view text);

inline const Parameter playerParameter{"--player", "Takes only the player of that name",
                                       Parameter::Kind::Optional};

}  // namespace oiw::tool
