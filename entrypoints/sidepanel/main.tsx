import { render } from "preact";
import * as details from "../../components/panels/details";
import { Inspector } from "../../components/panels/inspector";
import { StartFailure } from "../../components/panels/start-failure";
import { startInspection } from "../../components/panels/start-inspection";
import { VisitedPages } from "./visited-pages";
import "../../components/theme.css";
import "../../components/pieces.css";
import "../../components/panels/panels.css";
import "./sidepanel.css";

async function start(): Promise<void> {
  const inspection = await startInspection({ followsActiveTab: true });
  render(
    <>
      <Inspector inspection={inspection} details={details} isSidePanel />
      <VisitedPages inspection={inspection} />
    </>,
    document.body,
  );
}

start().catch((error) => render(<StartFailure error={error} />, document.body));
