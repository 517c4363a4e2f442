import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { ownForfeitIn } from "./bouts.ts";
import { CourseSelect, SeedField, Select } from "./choices.tsx";
import { TEST_SIZES } from "./courses.ts";
import { JobStatus, ProblemCard } from "./JobStatus.tsx";
import { Results } from "./Results.tsx";
import type { Order, Report } from "./referee.worker.ts";
import type { Workshop } from "./workshop.ts";

export function TestPane({ workshop }: { workshop: Workshop }): VNode {
  const job = workshop.jobs.value.test;
  return (
    <>
      <div class="bot-choices">
        <CourseSelect workshop={workshop} />
        {workshop.isSample && (
          <Select
            label={inLanguage(botMessages).testSize}
            options={TEST_SIZES.map(String)}
            index={TEST_SIZES.indexOf(workshop.testSize)}
            onChange={(index) => workshop.choose({ testSize: TEST_SIZES[index] })}
          />
        )}
        <SeedField workshop={workshop} />
      </div>
      {job && <JobStatus workshop={workshop} job={job} onAgain={() => workshop.test()} />}
      {job?.report && <Findings workshop={workshop} order={job.order} report={job.report} />}
    </>
  );
}

interface FindingsProps {
  readonly workshop: Workshop;
  readonly order: Order;
  readonly report: Report;
}

function Findings({ workshop, order, report: { problem, results } }: FindingsProps): VNode {
  const text = inLanguage(botMessages);
  const isWhole = results.length === order.bouts.length;
  const forfeited = results.filter(ownForfeitIn);
  const culprit = forfeited.find((played) => ownForfeitIn(played)?.fault === problem);
  const review = ({ scheduled }: PlayedMatch): void => workshop.review(order, scheduled);

  return (
    <>
      {problem && (
        <ProblemCard
          workshop={workshop}
          problem={problem}
          upshot={isWhole ? text.forfeits(forfeited.length) : text.cutShort}
        >
          {culprit && <Button label={text.watchIt} icon={Eye} onClick={() => review(culprit)} />}
        </ProblemCard>
      )}
      {isWhole && <Results workshop={workshop} results={results} onReview={review} />}
    </>
  );
}
