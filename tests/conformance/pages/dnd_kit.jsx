import { DndContext } from "@dnd-kit/core";
import { SortableContext, arrayMove, useSortable } from "@dnd-kit/sortable";
import { JOBS, reactForm } from "./kit.js";

function Job({ id }) {
  const { listeners, setNodeRef, transform, transition } = useSortable({ id });
  return <li ref={setNodeRef} {...listeners} style={{ padding: 12, border: "1px solid", transition, transform: transform && `translateY(${transform.y}px)` }}>{id}</li>;
}

export const list = () =>
  reactForm(JOBS, (jobs, set) => (
    <DndContext onDragEnd={({ active, over }) => over && set(arrayMove(jobs, jobs.indexOf(active.id), jobs.indexOf(over.id)))}>
      <SortableContext items={jobs}><ul>{jobs.map((each) => <Job key={each} id={each} />)}</ul></SortableContext>
    </DndContext>
  ), (jobs) => jobs.join(" "));
