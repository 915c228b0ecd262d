// The files to write. They get their names one after another, and are then made side by side.
#pragma once

#include <functional>

#include "extract/extract.h"
#include "extract/output_folder.h"

namespace oiw::extract {

class Worklist {
public:
    using Maker = std::function<void(const base::Path&)>;

    explicit Worklist(const base::Path& folder) : folder_{folder} {}

    // Returns the name that the file will have.
    std::string add(const std::string& name, Maker make);
    void addText(const std::string& name, std::function<std::string()> text);

    void run(const base::Progress& progress, base::Jobs& jobs, Outcome& outcome);

private:
    struct Task {
        std::string name;
        Maker make;
        std::string failure;
    };
    OutputFolder folder_;
    std::vector<Task> tasks_;
};

}  // namespace oiw::extract
