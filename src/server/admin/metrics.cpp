#include "server/admin/metrics.h"

#include <fmt/core.h>

#include "net/query/info_string.h"

namespace oiw::server {

void TickTimes::add(double seconds) {
    for (size_t index = 0; index < bounds.size(); ++index) within[index] += seconds <= bounds[index] ? 1 : 0;
    ++count;
    sum += seconds;
}

void MetricsText::declare(std::string_view name, std::string_view type, std::string_view help) {
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

void MetricsText::gauge(std::string_view name, double value, std::string_view help,
                        std::initializer_list<Label> labels) {
    declare(name, "gauge", help);
    std::string pairs;
    for (const auto& [key, text] : labels)
        pairs += fmt::format("{}{}=\"{}\"", pairs.empty() ? "{" : ",", key, net::fieldText(text, 128));
    text_ += fmt::format("{}{}{} {}\n", name, pairs, pairs.empty() ? "" : "}", value);
}

void MetricsText::counter(std::string_view name, double value, std::string_view help) {
    declare(name, "counter", help);
    text_ += fmt::format("{} {}\n", name, value);
}

void MetricsText::histogram(std::string_view name, const TickTimes& times, std::string_view help) {
    declare(name, "histogram", help);
    for (size_t index = 0; index < TickTimes::bounds.size(); ++index)
        text_ +=
            fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, TickTimes::bounds[index], times.within[index]);
    text_ += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name, times.count,
                         times.sum);
}

}  // namespace oiw::server
