#include "extract/worklist.h"

#include <atomic>

namespace oiw::extract {

std::string Worklist::add(const std::string& name, Maker make) {
    return tasks_.emplace_back(Task{folder_.claim(name), std::move(make)}).name;
}

void Worklist::addText(const std::string& name, std::function<std::string()> text) {
    add(name,
        [text = std::move(text)](const base::Path& path) { base::writeFile(path, base::asBytes(text())); });
}

void Worklist::run(const base::Progress& progress, base::Jobs& jobs, Outcome& outcome) {
    std::atomic<size_t> done = 0;
    jobs.forEach(tasks_.size(), [&](size_t index) {
        Task& task = tasks_[index];
        try {
            task.make(folder_.pathOf(task.name));
        } catch (const base::Error& error) {
            task.failure = error.what();
        }
        if (progress) progress(++done, tasks_.size(), task.name);
    });
    for (Task& task : tasks_) {
        if (task.failure.empty()) {
            ++outcome.written;
        } else {
            outcome.failures.push_back(std::move(task.failure));
        }
    }
}

}  // namespace oiw::extract
