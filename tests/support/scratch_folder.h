// A fresh temporary folder that is removed with its owner.
#pragma once

#include "base/files.h"

namespace oiw::test {

class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const base::Path& path() const { return path_; }
    base::Path operator/(const base::Path& name) const { return path_ / name; }

private:
    base::Path path_;
};

}  // namespace oiw::test
